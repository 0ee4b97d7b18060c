import { addDays, DAY_MS, weekdayOf } from '#domain/days';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { DEMO } from './school.js';

const SUBJECTS = ['English', 'Hindi', 'Mathematics', 'Science', 'Social Science'];
const PAST_SITTINGS = [
  { name: 'Unit Test 1', term: 'Term 1', maxMarks: 50 },
  { name: 'Term 1 Exam', term: 'Term 1', maxMarks: 100 },
  { name: 'Unit Test 2', term: 'Term 2', maxMarks: 50 },
];
const BEING_MARKED = { name: 'Class Test', term: 'Term 2', maxMarks: 20 };
const UPCOMING = { name: 'Term 2 Exam', term: 'Term 2', maxMarks: 100 };

/** `best` is about the highest percentage there. */
interface Examined {
  id: string;
  best: number;
}

/** A subject a day from `first`, skipping Sunday. */
function timetable(first: string): { subject: string; date: string }[] {
  let date = addDays(first, -1);
  return SUBJECTS.map((subject) => {
    date = addDays(date, weekdayOf(date) === 6 ? 2 : 1);
    return { subject, date };
  });
}

/** Three published sittings spread over the days so far, a test half marked, and a sitting to come. */
export async function addDemoExams(
  tx: Tx,
  firstDay: string,
  today: string,
  others: Examined[],
): Promise<void> {
  const schools = [{ id: DEMO.schoolId, best: 92 }, ...others];
  const daysSoFar = (Date.parse(today) - Date.parse(firstDay)) / DAY_MS;
  const lately = addDays(today, weekdayOf(today) === 1 ? -2 : -1);
  const papers = [
    ...PAST_SITTINGS.flatMap((sitting, index) =>
      timetable(addDays(firstDay, Math.floor((daysSoFar * (index + 1)) / 4))).map((paper) => ({
        ...sitting,
        ...paper,
        published: true,
      })),
    ),
    { ...BEING_MARKED, subject: 'Mathematics', date: lately, published: false },
    ...timetable(addDays(today, 7)).map((paper) => ({ ...UPCOMING, ...paper, published: false })),
  ];
  const schoolIds = schools.map(({ id }) => id);

  await tx.query(
    `insert into subject (id, school_id, name)
     select md5(school_id || name)::uuid, school_id, name
     from unnest($1::uuid[]) as school_id, unnest($2::text[]) as name`,
    [schoolIds, SUBJECTS],
  );
  await tx.query(
    `insert into exam (id, school_id, class_id, subject_id, name, term, date, time, max_marks,
       published_at, created_at)
     select md5(class.id || p.name || p.subject)::uuid, school_id, class.id, md5(school_id || p.subject)::uuid,
       p.name, p.term, p.date, '09:30', p."maxMarks",
       case when published then (p.date + 1 + time '15:00') at time zone 'Asia/Kolkata' end, $4
     from class, jsonb_to_recordset($3)
       as p (name text, term text, subject text, date date, "maxMarks" numeric, published boolean)
     where school_id = any($1) and (published or school_id = $2)`,
    [schoolIds, DEMO.schoolId, JSON.stringify(papers), tx.now],
  );
  await addScores(tx, today, schools);
}

/**
 * A score falls short of its school's best by hashes of the pupil, the pupil and subject, and the
 * pupil and paper. About one in fifty is absent. Each other school has one star in a class.
 */
async function addScores(tx: Tx, today: string, schools: Examined[]): Promise<void> {
  await tx.query('analyze exam, enrolment', []);
  await tx.query(
    `insert into score (school_id, exam_id, student_id, marks, entered_by, entered_at)
     select exam.school_id, exam.id, e.student_id,
       case when get_byte(paper, 1) >= 5 or leads
         then trim_scale(round((school.best - shortfall) * max_marks / 50) / 2) end,
       case when exam.school_id = $2 then $4::uuid end, coalesce(published_at, $5)
     from jsonb_to_recordset($1) as school (id uuid, best int)
     join exam on exam.school_id = school.id and exam.date < $3
     join enrolment e on e.class_id = exam.class_id
       and ${enrolledOn('e', 'exam.date')},
     lateral (
       select decode(md5(e.student_id::text || exam.id), 'hex') as paper,
         get_byte(decode(md5(e.student_id::text || exam.subject_id), 'hex'), 0) as bent,
         get_byte(uuid_send(e.student_id), 1) as pupil, e.roll_no = '1' as leads) as luck,
     lateral (
       select case
         when not leads then pupil % 21 + pupil / 12 + bent % 12 + get_byte(paper, 0) % 12 - 2
         when exam.school_id = $2 then 5 + bent % 12 + get_byte(paper, 0) % 12
         else get_byte(paper, 0) % 3 end as shortfall) as drawn
     where published_at is not null or length(e.roll_no) = 1 or e.roll_no like '1_'`,
    [JSON.stringify(schools), DEMO.schoolId, today, DEMO.headId, tx.now],
  );
  await tx.query('analyze score', []);
}

/** Puts off the seeded sitting, by whole weeks, whenever its first day arrives. */
export async function keepExamsUpcoming(tx: Tx, today: string): Promise<void> {
  const moved = await tx.query(
    `with untouched as (
       select exam.id, date from exam join subject on subject.id = subject_id
       where exam.school_id = $1 and exam.id = md5(class_id || $2::text || subject.name)::uuid
         and published_at is null and not exists (select from score where exam_id = exam.id)
     ), first as (select min(date) as day from untouched)
     update exam set date = untouched.date + 7 * (($3::date - first.day) / 7 + 1)
     from untouched, first where exam.id = untouched.id and first.day <= $3 returning exam.id`,
    [DEMO.schoolId, UPCOMING.name, today],
  );
  if (moved.length > 0) announce(tx, DEMO.schoolId, { stale: [{ key: 'exams' }] });
}
