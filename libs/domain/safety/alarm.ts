import { isMissing, type IssueState } from '../issue.js';
import type { Side } from '../marks.js';

type Seen = Pick<IssueState, 'kind' | 'accountedFor'> & { held: boolean };

/** During a hold the family reads only that the school is checking. Staff read everything. */
export function isHeldFrom({ held }: Seen, reader: Side): boolean {
  return held && reader === 'parent';
}

export function isAlarming(issue: Seen, reader: Side): boolean {
  return isMissing(issue) && !isHeldFrom(issue, reader);
}
