import type { IssueView } from './issues.js';

export const ALERT_TYPES = ['missing', 'unexplained', 'mismatch', 'all-clear', 'link'] as const;
export type AlertType = (typeof ALERT_TYPES)[number];

export interface Alert {
  id: string;
  type: AlertType;
  text: string;
  at: string;
  issueId: string | null;
}

/** What to fetch again. `attendance` covers registers and statistics, `links` also `/children`. */
export const STALE_KEYS = ['*', 'issues', 'attendance', 'roster', 'links'] as const;
export type StaleKey = (typeof STALE_KEYS)[number];

/** The one socket event, `update`. */
export interface Update {
  issues: IssueView[];
  alerts: Alert[];
  stale: StaleKey[];
}
