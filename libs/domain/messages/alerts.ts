/** The kinds of notification in the app. Each has its icon, and its toast's title. */
export const ALERT_TYPES = [
  'missing',
  'unexplained',
  'mismatch',
  'all-clear',
  'link',
  'notice',
  'hold',
  'muster',
  'digest',
  'late-registers',
  'late-rolls',
  'reminder',
  'arrival',
  'handover',
  'pass',
  'barred',
  'marks',
  'progress',
  'warning',
  'leave',
] as const;
export type AlertType = (typeof ALERT_TYPES)[number];
