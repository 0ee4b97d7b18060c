import type { Tx } from '#platform/sql';
import { type ClassDay, columnsOf } from './class-day.js';

/** Recomputes both statistics tables from the school's marks. The caller holds the class locks. */
export async function recount(tx: Tx, days: ClassDay[]): Promise<void> {
  await tx.query(
    `insert into class_day_stat (school_id, class_id, date, counts)
     select class.school_id, class.id, d.date, (
       select coalesce(jsonb_object_agg(status, n), '{}') from (
         select m.status, count(*) as n
         from enrolment e
         join mark m on m.student_id = e.student_id and m.date = d.date and m.side = 'school'
         where e.class_id = class.id
           and d.date between e.first_day and coalesce(e.last_day, 'infinity')
         group by m.status) counted)
     from (select distinct * from unnest($1::uuid[], $2::date[]) as u(class_id, date)) d
     join class on class.id = d.class_id
     on conflict (class_id, date) do update set counts = excluded.counts
       where class_day_stat.counts <> excluded.counts`,
    columnsOf(days),
  );
  await tx.query(
    `insert into student_month_stat (school_id, student_id, month, counts)
     select p.school_id, p.student_id, p.month, (
       select coalesce(jsonb_object_agg(status, n), '{}') from (
         select status, count(*) as n from counted_mark m
         where m.student_id = p.student_id and m.date >= p.month
           and m.date < (p.month + interval '1 month')::date
           and m.date <= ($3::timestamptz at time zone school.time_zone)::date
         group by status) counted)
     from (
       select distinct e.school_id, e.student_id, date_trunc('month', d.date::timestamp)::date as month
       from unnest($1::uuid[], $2::date[]) as d(class_id, date)
       join enrolment e on e.class_id = d.class_id and e.first_day <= d.date
         and coalesce(e.last_day, 'infinity') >= date_trunc('month', d.date::timestamp)::date) p
     join school on school.id = p.school_id
     order by p.student_id, p.month
     on conflict (student_id, month) do update set counts = excluded.counts
       where student_month_stat.counts <> excluded.counts`,
    [...columnsOf(days), tx.now],
  );
}
