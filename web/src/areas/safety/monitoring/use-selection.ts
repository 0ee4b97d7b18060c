import { useState } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { pileOf } from './triage';

export interface Selection {
  chosen: IssueView[];
  has: (issue: IssueView) => boolean;
  set: (issues: IssueView[], on: boolean) => void;
  clear: () => void;
}

/** An issue that is settled meanwhile drops out, so nothing is done to it by a stale tick. */
export function useSelection(open: IssueView[]): Selection {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const has = ({ id }: IssueView): boolean => ids.has(id);
  return {
    chosen: open.filter((issue) => has(issue) && pileOf(issue) !== 'settled'),
    has,
    set(issues, on) {
      const next = new Set(ids);
      for (const { id } of issues) next[on ? 'add' : 'delete'](id);
      setIds(next);
    },
    clear: () => setIds(new Set()),
  };
}
