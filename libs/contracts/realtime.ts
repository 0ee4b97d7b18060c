import type { IssueView } from './safety/issues.js';

export const ALERT_TYPES = [
  'missing',
  'unexplained',
  'mismatch',
  'all-clear',
  'link',
  'notice',
  'hold',
  'digest',
  'late-registers',
  'reminder',
  'arrival',
  'marks',
  'progress',
  'warning',
  'leave',
] as const;
export type AlertType = (typeof ALERT_TYPES)[number];

export interface Alert {
  id: string;
  type: AlertType;
  text: string;
  /** The screen of the app that shows its subject. */
  path: string;
  at: string;
  issueId: string | null;
}

/**
 * What to fetch again. `attendance` covers registers, leave notes and statistics, `links` also `/children`,
 * `school` its details, calendar, staff and referrals, and `exams` also their marks.
 */
export const STALE_KEYS = [
  '*',
  'issues',
  'attendance',
  'roster',
  'links',
  'school',
  'exams',
] as const;
export type StaleKey = (typeof STALE_KEYS)[number];

/** The one socket event, `update`. */
export interface Update {
  issues: IssueView[];
  alerts: Alert[];
  stale: StaleKey[];
}
