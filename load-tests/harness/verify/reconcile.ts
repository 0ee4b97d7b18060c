import { count, type Sql } from '../rig/database.js';
import type { Mark } from '../traffic/calls.js';

const CHUNK = 50_000;

/** Written apart from the product's own table, so that a slip in either shows. A dash is no issue. */
const COMPARISON = `
  select parent, school, nullif(kind, '-') as kind
  from (values
    ('present',  array['-',        '-',        '-',        'mismatch',    'missing',     'missing',  'mismatch']),
    ('half-day', array['mismatch', 'mismatch', 'mismatch', '-',           'missing',     'missing',  'mismatch']),
    ('absent',   array['mismatch', 'mismatch', 'mismatch', 'mismatch',    '-',           '-',        '-']),
    ('holiday',  array['mismatch', 'mismatch', 'mismatch', 'mismatch',    'mismatch',    'mismatch', '-']),
    ('none',     array['-',        '-',        '-',        'unexplained', 'unexplained', '-',        '-'])
  ) as line(parent, kinds),
    unnest(array['present', 'late', 'on-duty', 'half-day', 'absent', 'leave', 'holiday'], kinds)
      as cell(school, kind)`;

export interface Reconciliation {
  marksLost: number;
  differences: number;
  /** Differences without exactly one active issue of their kind, and active issues without a difference. */
  issuesWrong: number;
  /** Registers whose statistics are not those of their marks. */
  statsWrong: number;
}

/** Checks the acknowledged marks, then every mark of their days against the issues and statistics. */
export async function reconcile(sql: Sql, marks: Mark[], today: string): Promise<Reconciliation> {
  let marksLost = 0;
  for (let from = 0; from < marks.length; from += CHUNK) {
    marksLost += await count(
      sql,
      `json_to_recordset($1) as sent("studentId" uuid, date date, side text, status text)
       where not exists (
         select from mark m where (m.student_id, m.date, m.side, m.status)
           = (sent."studentId", sent.date, sent.side, sent.status))`,
      [JSON.stringify(marks.slice(from, from + CHUNK))],
    );
  }
  const days = [...new Set(marks.map(({ date }) => date))];

  const [issues] = await sql.query<Pick<Reconciliation, 'differences' | 'issuesWrong'>>(
    `with difference as (
       -- A past day raises no unexplained absence, and a missing child only as a mismatch.
       select own.student_id, own.date, case when own.date < $2 then 'mismatch' else t.kind end as kind
       from mark own
       left join mark parent
         on (parent.student_id, parent.date, parent.side) = (own.student_id, own.date, 'parent')
       join (${COMPARISON}) t on (t.parent, t.school) = (coalesce(parent.status, 'none'), own.status)
       where own.side = 'school' and own.date = any($1) and t.kind is not null
         and (own.date >= $2 or t.kind <> 'unexplained')
     ), active as (
       select student_id, date, array_agg(kind) as kinds from issue
       where date = any($1) and not (parent_resolved and school_resolved) group by 1, 2)
     select count(kind)::int as differences,
       count(*) filter (where kinds is distinct from array[kind])::int as "issuesWrong"
     from difference full join active using (student_id, date)`,
    [days, today],
  );

  const statsWrong = await count(
    sql,
    `(select class_id, date, jsonb_object_agg(status, n) as counts from (
        select e.class_id, m.date, m.status, count(*) as n
        from mark m join enrolment e on e.id = m.enrolment_id
        where m.side = 'school' and m.date = any($1) group by 1, 2, 3) by_status
      group by 1, 2) marked
     left join class_day_stat stat using (class_id, date)
     where stat.counts is distinct from marked.counts`,
    [days],
  );
  return { marksLost, statsWrong, differences: 0, issuesWrong: NaN, ...issues };
}
