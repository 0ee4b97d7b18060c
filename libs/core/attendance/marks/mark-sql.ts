import type { Side } from '#domain/marks';

/**
 * To join enrolment `e` to one side's mark on a day. `offset 0` keeps it a look-up by key: each
 * morning the planner believes that the new day has no marks, and would otherwise scan them all.
 */
export const markOn = <Day extends string, Whose extends Side>(date: Day, side: Whose) =>
  `lateral (select * from mark where (student_id, date, side) = (e.student_id, ${date}, '${side}') offset 0)` as const;

/** Whether staff disagree about that pupil's day, so that the family must not read "at school". */
export const isBeingChecked = <StudentId extends string, Day extends string>(
  studentId: StudentId,
  date: Day,
) =>
  `exists (
    select from mark_dispute dispute
    where (dispute.student_id, dispute.date) = (${studentId}, ${date})
      and dispute.settled_at is null and dispute.due_at is not null offset 0)` as const;

/** Whether the pupil is marked absent while she is on her way by bus, so that nobody has been alerted. */
export const awaitsBus = <StudentId extends string, Day extends string, Now extends string>(
  studentId: StudentId,
  date: Day,
  now: Now,
) =>
  `exists (
    select from mark early
    where (early.student_id, early.date, early.side) = (${studentId}, ${date}, 'school')
      and case when early.status = 'absent' and early.date >= ${now}::timestamptz::date - 1
        then on_the_way_until(early.student_id, early.date) > ${now} end
      and not exists (
        select from issue raised
        where (raised.student_id, raised.date) = (early.student_id, early.date) and not raised.accounted_for) offset 0)` as const;

/** Whether the family is spared the school's mark for that day, during a dispute, a hold or a wait for the bus. */
export const isKeptFromFamily = <StudentId extends string, Day extends string, Now extends string>(
  studentId: StudentId,
  date: Day,
  now: Now,
) =>
  `(${isBeingChecked(studentId, date)} or ${awaitsBus(studentId, date, now)} or exists (
    select from issue held
    where (held.student_id, held.date) = (${studentId}, ${date}) and held.held_until > ${now} offset 0))` as const;

/** Whether a search is on for that pupil and day. */
export const isMissingOn = <StudentId extends string, Day extends string>(
  studentId: StudentId,
  date: Day,
) =>
  `exists (
    select from issue i
    where (i.student_id, i.date, i.kind) = (${studentId}, ${date}, 'missing') and not i.accounted_for offset 0)` as const;
