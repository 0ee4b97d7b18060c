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
