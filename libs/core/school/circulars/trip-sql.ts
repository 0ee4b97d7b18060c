// Notices and photos need to know who is on a trip's list, and `school` may not import from `safety`.

/** SQL: the pupil of `trip_pupil p` has been counted on its trip, or handed over from it. */
export const IS_COUNTED = `exists (
  select from sighting s where (s.student_id, s.trip_id) = (p.student_id, p.trip_id) and s.kind <> 'not-seen'
    and not exists (select from sighting v where (v.student_id, v.date, v.voids) = (s.student_id, s.date, s.id)))`;

/** SQL: the pupil of `trip_pupil p` is on its list. */
export const IS_LISTED = `(p.removed_at is null or ${IS_COUNTED})` as const;

/** SQL: news of `trip` concerns the pupil of `trip_pupil p`. Once it has left, that is those who went. */
export const IS_CONCERNED = `(${IS_COUNTED} or p.removed_at is null and not exists (
  select from trip_pupil p where p.trip_id = trip.id and ${IS_COUNTED}))` as const;
