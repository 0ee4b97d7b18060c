import { compareMarks } from '#domain/attendance/comparison';
import { asParentStatus, PARENT_STATUSES, type Side, type Marks, STATUSES } from '#domain/marks';
import type { Row, Tx } from '#platform/sql';
import { closedOn } from '../../school/calendar/closure-sql.js';
import { type ClassDay, columnsOf } from '../../attendance/marks/marking.js';
import { isBeingChecked } from '../../attendance/marks/mark-sql.js';

export interface ChangedDay extends ClassDay {
  /** When the change was saved, which after an outage may be long before it is compared. */
  changedAt: Date;
  /** Set if the rest of the class is untouched. */
  studentId?: string;
  requestId?: string;
}

/** Each pair of a parent's and a school's mark that the comparison table takes up. */
const DIFFERENCES = [null, ...PARENT_STATUSES].flatMap((parent) =>
  STATUSES.filter((school) => compareMarks({ parent, school })).map(
    (school) => `${parent ?? ''} ${school}`,
  ),
);

/**
 * `markers` says who made each side's mark and why, and `guardian` who made the parent's.
 * `last_changed_at` also counts the withdrawal of a mark.
 */
const PUPIL_DAYS =
  `select d.class_id, d.date, d.changed_at, e.school_id, e.student_id, e.id as enrolment_id,
    m.parent, m.school, m.last_marked_at as "last_marked_at!",
    coalesce(m.school_marked_at, m.last_marked_at) as "school_marked_at!", greatest(m.last_marked_at, (
      select max(marked_at) from mark_history
      where student_id = e.student_id and date = d.date and action = 'withdrawn')) as "last_changed_at!",
    (select json_build_object('name', a.name, 'accountId', a.id, 'byMark', true)
      from mark join account a on a.id = marked_by
      where student_id = e.student_id and date = d.date and side = 'parent') as guardian,
    (select json_object_agg(side, json_build_object(
        'status', status, 'reason', reason, 'by', (select name from account where id = marked_by)))
      from mark where student_id = e.student_id and date = d.date) as "markers!",
    coalesce(issue.id, gen_random_uuid()) as issue_id,
    issue.state as issue, issue.causes,
    exists (
      select from sighting where student_id = e.student_id and date = d.date
        and (by_name or kind = 'released' or source in ('gate', 'bus')) offset 0) as is_sighted,
    exists (select from bus where school_id = e.school_id offset 0) as has_buses,
    ${isBeingChecked('e.student_id', 'd.date')} as checking, d.closed, school.time_zone,
    (d.date + (select bell_time from class_shift where class_id = d.class_id)::time)
      at time zone school.time_zone as "bell_at!"
  from (
    select class_id, date, min(changed_at) as changed_at,
      case when bool_and(student_id is not null) then array_agg(student_id) end as only_these,
      ${closedOn('u.class_id', 'u.date')} as closed
    from unnest($1::uuid[], $2::date[], $3::timestamptz[], $4::uuid[])
      as u(class_id, date, changed_at, student_id)
    group by class_id, date) d
  join enrolment e on e.class_id = d.class_id and (only_these is null or e.student_id = any(only_these))
  join school on school.id = e.school_id
  cross join lateral (
    select max(status) filter (where side = 'parent') as parent,
      max(status) filter (where side = 'school' and enrolment_id = e.id) as school,
      max(marked_at) filter (where side = 'school') as school_marked_at,
      max(marked_at) as last_marked_at
    from mark where student_id = e.student_id and date = d.date) m
  left join lateral (
    select id, enrolment_id, causes, json_build_object(
      'kind', kind, 'marks', json_build_object('parent', parent_status, 'school', school_status),
      'parentResolved', parent_resolved, 'schoolResolved', school_resolved,
      'accountedFor', accounted_for) as state
    from issue where student_id = e.student_id and date = d.date offset 0) issue on true
  where (m.school is not null
      or m.parent is not null and issue.enrolment_id = e.id and issue.causes <> '["marks"]')
    and (issue.id is not null or concat(m.parent, ' ', m.school) = any($5))` as const;

export type PupilDay = Omit<Row<typeof PUPIL_DAYS>, Side> & { marks: Marks };

/** Leaves out what can be no issue and has none, which is nearly everyone. */
export async function readPupilDays(tx: Tx, days: ChangedDay[]): Promise<PupilDay[]> {
  const rows = await tx.query(PUPIL_DAYS, [
    ...columnsOf(days),
    days.map((day) => day.changedAt),
    days.map((day) => day.studentId),
    DIFFERENCES,
  ]);
  return rows.map(({ parent, school, ...day }) => ({
    ...day,
    marks: { parent: asParentStatus(parent), school },
  }));
}
