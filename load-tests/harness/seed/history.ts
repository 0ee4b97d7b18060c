import { addDays, weekdayOf } from '#domain/days';
import { progress } from '../../../cli/launcher/bootstrap/console.js';
import type { Database, Sql } from '../rig/database.js';
import { range } from './people.js';

const SCHOOL_DAYS = 220;

/** A year of the schools' marks with 6% absent, its statistics, and a settled issue for 1% of them. */
export async function seedHistory(db: Database, today: string): Promise<void> {
  progress('Seeding a year of marks');
  const days = range(365, -365)
    .map((n) => addDays(today, n))
    .filter((day) => weekdayOf(day) !== 0)
    .slice(-SCHOOL_DAYS);

  await db.transaction(async (sql) => {
    await sql.query(`set local maintenance_work_mem = '1GB'; set local work_mem = '256MB'`);
    await withoutKeys(sql, 'mark', async () => {
      // Day by day, so that a pupil's marks lie as far apart on disk as real ones do.
      for (const day of days) await addDay(sql, day);
    });
    await withoutKeys(sql, 'student_month_stat', () =>
      sql.query(
        `insert into student_month_stat (school_id, student_id, month, counts)
         select school_id, student_id, date_trunc('month', date::timestamp)::date, ${COUNTS}
         from mark group by 1, 2, 3`,
      ),
    );
  });
  await db.query('vacuum analyze mark, issue, class_day_stat, student_month_stat');
  // Otherwise the measurement would share the disk with the seed's. It takes a superuser.
  await db.query('checkpoint').catch(() => progress('Going on without a checkpoint'));
}

const COUNTS = `jsonb_strip_nulls(jsonb_build_object(
  'present', nullif(count(*) filter (where status = 'present'), 0),
  'absent', nullif(count(*) filter (where status = 'absent'), 0)))`;

function addDay(sql: Sql, day: string): Promise<unknown> {
  return sql.query(
    `with pupil as (
       select e.*, t.account_id, lot, case when lot < 6 then 'absent' else 'present' end as status
       from enrolment e join class_teacher t using (class_id),
         abs(uuid_hash_extended(e.student_id, $1::date - date '2000-01-01') % 100) lot
       order by e.class_id
     ), marks as (
       insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_by, marked_at)
       select school_id, student_id, id, $1, 'school', status, true, account_id, $1 from pupil
     ), issues as (
       insert into issue (id, school_id, student_id, enrolment_id, date, kind, kind_since,
         school_status, parent_resolved, school_resolved, accounted_for, round)
       select gen_random_uuid(), school_id, student_id, id, $1, 'unexplained', $1, status, true, true, true, 1
       from pupil where lot = 0)
     insert into class_day_stat (school_id, class_id, date, counts)
     select school_id, class_id, $1, ${COUNTS} from pupil group by 1, 2`,
    [day],
  );
}

/** Drops the table's keys and indexes for the filling, and puts the same ones back. */
async function withoutKeys(sql: Sql, table: string, fill: () => Promise<unknown>): Promise<void> {
  const keys = await sql.query<{ drop: string; add: string }>(
    `select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
       format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
     from pg_constraint where conrelid = $1::regclass and contype in ('p', 'u', 'f')
     union all
     select format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
     from pg_index
     where indrelid = $1::regclass and indexrelid not in (select conindid from pg_constraint)`,
    [table],
  );
  for (const { drop } of keys) await sql.query(drop);
  await fill();
  for (const { add } of keys) await sql.query(add);
}
