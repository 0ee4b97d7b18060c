/**
 * What to fetch again. `attendance` covers registers, leave notes and statistics, `links` also `/children`,
 * `school` its details, calendar, staff and referrals, and `exams` also their marks. `day` covers sightings,
 * whereabouts and rolls, and `gate` the passes.
 */
export const STALE_KEYS = [
  '*',
  'issues',
  'attendance',
  'roster',
  'links',
  'school',
  'exams',
  'day',
  'gate',
  'muster',
] as const;
export type StaleKey = (typeof STALE_KEYS)[number];
