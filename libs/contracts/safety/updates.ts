import type { Alert } from '../messages/notifications.js';
import type { StaleKey } from '../stale-keys.js';
import type { IssueView } from './issues.js';

/** The one socket event, `update`. */
export interface Update {
  issues: IssueView[];
  alerts: Alert[];
  stale: StaleKey[];
}
