import type { Status } from '#domain/marks';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Payload } from '#platform/outbox/jobs';
import type { Tx } from '#platform/sql';
import { enrolledDuring, enrolledOn } from '../../school/roster/enrolment-sql.js';
import { lockClasses } from '../../school/roster/lock-classes.js';
import { type ClassDay, columnsOf } from '../marks/marking.js';
import { markOn } from '../marks/mark-sql.js';

interface PupilMonth {
  studentId: string;
  /** Its first day. */
  month: string;
}

const count = <Each extends Status>(status: Each) =>
  `'${status}', nullif(count(*) filter (where status = '${status}'), 0)` as const;

/** An aggregate: the count of each status that occurs. */
const COUNTS = `jsonb_strip_nulls(jsonb_build_object(
  ${count('present')}, ${count('absent')}, ${count('half-day')}, ${count('holiday')},
  ${count('late')}, ${count('leave')}, ${count('on-duty')}))` as const;

/**
 * Recomputes both statistics tables from the school's marks, for those days and the pupils enrolled
 * on them, and for any other months given. The caller holds the class locks.
 */
export async function recount(tx: Tx, days: ClassDay[], others: PupilMonth[] = []): Promise<void> {
  // A mark made in advance starts to count when its day begins, though nothing changes then.
  for (const { schoolId, classId, date, beginsAt } of await recountClassDays(tx, days))
    enqueue(tx, schoolId, 'recount', { classId, from: date, to: date }, beginsAt);

  // A month spent in two classes may be recounted under either lock. Its row is ours by now, so a
  // second count cannot be older than one that was saved during the first.
  const shared = await recountPupilMonths(tx, days, others);
  if (shared.length > 0) await recountPupilMonths(tx, [], shared);
}

/** Gives the days that have marks and are yet to come. Planned leave alone gives a day no figures. */
function recountClassDays(tx: Tx, days: ClassDay[]) {
  return tx.query(
    `with day as (
       select class.school_id, class.id as class_id, d.date, marks.*
       from (select distinct * from unnest($1::uuid[], $2::date[]) as u(class_id, date)) d
       join class on class.id = d.class_id
       cross join lateral (
         select count(*) as marked,
           case when bool_or(leave_note_id is null) then ${COUNTS} else '{}' end as counts
         from enrolment e, ${markOn('d.date', 'school')} counted
         where e.class_id = class.id
           and ${enrolledOn('e', 'd.date')}) marks),
     saved as (
       insert into class_day_stat (school_id, class_id, date, counts)
       select school_id, class_id, date, counts from day
       on conflict (class_id, date) do update set counts = excluded.counts
         where class_day_stat.counts <> excluded.counts)
     select school_id, class_id, date, date::timestamp at time zone time_zone as begins_at
     from day join school on school.id = school_id
     where marked > 0 and date > ($3::timestamptz at time zone time_zone)::date`,
    [...columnsOf(days), tx.now],
  );
}

/** Gives the months that the pupil spent only partly in the class. */
function recountPupilMonths(tx: Tx, days: ClassDay[], others: PupilMonth[]): Promise<PupilMonth[]> {
  return tx.query(
    `with pupil_month as (
       select e.school_id, e.student_id, d.month,
         e.first_day > d.month or e.last_day + 1 < d.month + interval '1 month' as partly
       from (
         select class_id, date_trunc('month', date::timestamp)::date as month, max(date) as date
         from unnest($1::uuid[], $2::date[]) as u(class_id, date) group by 1, 2) d
       join enrolment e on e.class_id = d.class_id and ${enrolledDuring('e', 'd.month', 'd.date')}
       union all
       select (select school_id from student where id = student_id), student_id, month, true
       from unnest($4::uuid[], $5::date[]) as u(student_id, month)),
     saved as (
       insert into student_month_stat (school_id, student_id, month, counts)
       select p.school_id, p.student_id, p.month, (
         select ${COUNTS} from enrolment e, lateral (
           -- What counted_mark holds, but with the closures read once and not for each mark.
           select status from mark m
           where m.student_id = p.student_id and m.side = 'school' and m.enrolment_id = e.id
             and m.date between p.month and least(p.through, e.last_day)
             and not m.date <@ (
               select coalesce(range_agg(daterange(first_day, last_day, '[]')), '{}')
               from class_closure c where c.class_id = e.class_id and c.last_day >= p.month)
           offset 0) counted
         where e.student_id = p.student_id)
       from (
         select distinct school_id, student_id, month, least((month + interval '1 month')::date - 1,
           ($3::timestamptz at time zone time_zone)::date) as through
         from pupil_month join school on school.id = school_id) p
       order by p.student_id, p.month
       on conflict (student_id, month) do update set counts = excluded.counts
         where student_month_stat.counts <> excluded.counts)
     select student_id, month from pupil_month where partly`,
    [
      ...columnsOf(days),
      tx.now,
      others.map(({ studentId }) => studentId),
      others.map(({ month }) => month),
    ],
  );
}

/** For what changes the statistics but no mark, such as a closure or a withdrawal. */
export async function recountRange(
  tx: Tx,
  { classId, from, to }: Payload<'recount'>,
): Promise<void> {
  await lockClasses(tx, [classId]);
  const days = await tx.query(
    `select school_id, class_id, date from class_day_stat where class_id = $1 and date between $2 and $3
     union
     select e.school_id, e.class_id, m.date
     from enrolment e join mark m on m.student_id = e.student_id and m.enrolment_id = e.id
     where e.class_id = $1 and m.date between $2 and $3`,
    [classId, from, to],
  );
  if (!days[0]) return;
  // A withdrawal may leave marks behind in months when the pupil is no longer in the class.
  const leftBehind = await tx.query(
    `select distinct e.student_id, date_trunc('month', m.date::timestamp)::date as month
     from enrolment e join mark m on m.student_id = e.student_id and m.enrolment_id = e.id
     where e.class_id = $1 and m.date > e.last_day and m.date between $2 and $3`,
    [classId, from, to],
  );
  await recount(tx, days, leftBehind);
  announce(tx, days[0].schoolId, { stale: [{ key: 'attendance', classId }] });
}
