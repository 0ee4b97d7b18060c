import { isMissing, type IssueState } from './issue.js';
import type { Side } from '../marks.js';

type Seen = Pick<IssueState, 'kind' | 'accountedFor'> & { held: boolean; checking: boolean };

/** During a hold, or while staff disagree, the family reads only that the school is checking. Staff read everything. */
export function isHeldFrom({ held, checking }: Seen, reader: Side): boolean {
  return (held || checking) && reader === 'parent';
}

export function isAlarming(issue: Seen, reader: Side): boolean {
  return isMissing(issue) && !isHeldFrom(issue, reader);
}
