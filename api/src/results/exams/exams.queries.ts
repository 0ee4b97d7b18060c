import type { ExamView } from '#contracts/results/exams';
import type { Page, PageQuery } from '#contracts/fields';
import type { Parsed, Reply } from '#contracts/routes';
import { GRADES } from '#domain/grades';
import type { Sql } from '#platform/sql';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller, Caller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { earliestFirst, latestFirst, mapPage, readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';

/** The caller's exams. It takes `scope` as $1 to $4. */
const OWN_EXAMS = `
  select exam.*, subject.name as subject, ${classNameOn('exam.date')} as class_name, section,
    array_position($4::text[], grade) as rank, ($3::timestamptz at time zone time_zone)::date as today
  from exam
  join subject on subject.id = exam.subject_id
  join class on class.id = exam.class_id
  join school on school.id = exam.school_id
  where exam.school_id = $1 and ($2::uuid[] is null or exam.class_id = any($2))` as const;

/** An exam with no time comes last in its day. */
const BY_TIME = 'time is null, time';

function scope(sql: Sql, caller: StaffCaller): [string, string[] | null, Date, readonly string[]] {
  const { schoolId, classIds } = caller;
  return [schoolId, runsSchool(caller, schoolId) ? null : classIds, sql.now, GRADES];
}

type Filter = Partial<Pick<ExamView, 'id' | 'classId' | 'stage'>> & { marked?: boolean };

async function readExams(
  sql: Sql,
  caller: StaffCaller,
  query: PageQuery & Filter,
): Promise<Page<ExamView>> {
  const page = await readPage(
    sql,
    query,
    `select id, name, term, subject, class_id, class_name, date, time, max_marks::float8, stage, published_at,
      (select count(*)::int from exam_pupil where exam_id = own.id) as pupils,
      (select count(*)::int from score where exam_id = own.id) as entered,
       jsonb_build_array(case when $7 = 'upcoming' then ${earliestFirst('date')} else ${latestFirst('date')} end, rank, section, ${BY_TIME}, subject, id) as sort_key
     from (${OWN_EXAMS}) as own, lateral (
      select case when published_at is not null then 'published'
        when date > today then 'upcoming' else 'marking' end as stage) as staged
     where id = coalesce($5, id) and class_id = coalesce($6, class_id) and stage = coalesce($7, stage)
      and ($8::boolean is null or $8 = exists (select from score where exam_id = own.id))`,
    [...scope(sql, caller), query.id, query.classId, query.stage, query.marked],
  );
  return mapPage(page, (row) => ({ ...row, publishedAt: row.publishedAt?.toISOString() ?? null }));
}

export async function listExams(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /exams', 'query'>,
): Promise<Reply<'GET /exams'>> {
  if (query.classId) await findClass(sql, caller, query.classId);
  const page = await readExams(sql, caller, query);
  const terms = await sql.query(
    'select distinct term from exam where school_id = $1 order by term',
    [caller.schoolId],
  );
  return { ...page, terms: terms.map(({ term }) => term) };
}

export async function readExam(sql: Sql, caller: StaffCaller, id: string): Promise<ExamView> {
  const [exam] = (await readExams(sql, caller, { id, limit: 1 })).items;
  if (!exam) throw notFound('Exam');
  return exam;
}

export function listUpcoming(
  sql: Sql,
  caller: StaffCaller,
  query: PageQuery,
): Promise<Reply<'GET /upcoming-exams'>> {
  return readPage(
    sql,
    query,
    `select *,
       jsonb_build_array(${earliestFirst('date')}, ${BY_TIME}, subject, name) as sort_key
     from (
      select name, subject, date, time, array_agg(class_name order by rank, section) as classes
      from (${OWN_EXAMS}) as own where date >= today and published_at is null
      group by date, time, subject, name) as papers`,
    scope(sql, caller),
  );
}

export async function listUpcomingOf(
  sql: Sql,
  caller: Caller,
  studentId: string,
  query: PageQuery,
): Promise<Reply<'GET /students/:id/upcoming-exams'>> {
  const { today } = await findPupil(sql, caller, studentId);
  return readPage(
    sql,
    query,
    `select exam.id, exam.name, subject.name as subject, date, time,
       jsonb_build_array(${earliestFirst('date')}, ${BY_TIME}, subject.name, exam.id) as sort_key
     from exam_pupil p join exam on exam.id = p.exam_id join subject on subject.id = exam.subject_id
     where p.student_id = $1 and date >= $2 and published_at is null`,
    [studentId, today],
  );
}
