import type { IssueKind } from '../issue-kinds.js';
import { addDays, dayIn } from '../days.js';

const TAKE_BACK_MS = 3_600_000;

interface Timed {
  date: string;
  kind: IssueKind;
  accountedFor: boolean;
  clearedAt?: Date | null;
}

/**
 * Whether an answer still speaks of where the child is now. Someone who answers last night's alert
 * after midnight does, and so does someone who takes that answer back within the hour.
 */
export function isStillLive(issue: Timed, now: Date, timeZone: string): boolean {
  const { date, kind, accountedFor, clearedAt } = issue;
  const today = dayIn(now, timeZone);
  if (today <= date) return true;
  if (kind === 'mismatch') return false;
  if (!accountedFor) return today <= addDays(date, 1);
  return Boolean(clearedAt && now.getTime() - clearedAt.getTime() < TAKE_BACK_MS);
}
