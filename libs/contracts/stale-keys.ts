/**
 * What to fetch again. `attendance` covers registers, leave notes and statistics, `links` also `/children`,
 * `school` its details, calendar, staff and referrals, and `exams` also their marks. `day` covers sightings,
 * whereabouts and rolls, `gate` the passes, `notices` also rehearsals, and `buses` their set-up and runs.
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
  'notices',
  'trips',
  'buses',
] as const;
export type StaleKey = (typeof STALE_KEYS)[number];
