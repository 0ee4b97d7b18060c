import { addDays, DAY_MS, weekdayOf } from '#domain/days';
import { SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { addTimetable, postponeExams, storeScores } from '../../results/exams/store-exams.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { DEMO, md5Id } from './school.js';

const SUBJECTS = ['English', 'Hindi', 'Mathematics', 'Science', 'Social Science'];
const PAST_SITTINGS = [
  { name: 'Unit Test 1', term: 'Term 1', maxMarks: 50 },
  { name: 'Term 1 Exam', term: 'Term 1', maxMarks: 100 },
  { name: 'Unit Test 2', term: 'Term 2', maxMarks: 50 },
];
const BEING_MARKED = { name: 'Class Test', term: 'Term 2', maxMarks: 20 };
const UPCOMING = { name: 'Term 2 Exam', term: 'Term 2', maxMarks: 100 };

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
  school: { id: string; best: number },
  firstDay: string,
  today: string,
): Promise<void> {
  const schoolId = school.id;
  const daysSoFar = (Date.parse(today) - Date.parse(firstDay)) / DAY_MS;
  const lately = addDays(today, weekdayOf(today) === 1 ? -2 : -1);
  const published = PAST_SITTINGS.flatMap((sitting, index) =>
    timetable(addDays(firstDay, Math.floor((daysSoFar * (index + 1)) / 4))).map((paper) => {
      return {
        ...sitting,
        ...paper,
        publishedAt: new Date(`${addDays(paper.date, 1)}T15:00+05:30`),
      };
    }),
  );
  const unpublished = [
    { ...BEING_MARKED, subject: 'Mathematics', date: lately },
    ...timetable(addDays(today, 7)).map((paper) => ({ ...UPCOMING, ...paper })),
  ].map((paper) => ({ ...paper, publishedAt: null }));
  const papers = schoolId === DEMO.schoolId ? [...published, ...unpublished] : published;

  const subjects = SUBJECTS.map((name) => ({ id: md5Id(schoolId + name), schoolId, name }));
  const exams = (await tx.em.find(SchoolClass, { schoolId })).flatMap(({ id: classId }) =>
    papers.map(({ subject, ...paper }) => {
      const ids = {
        id: md5Id(classId + paper.name + subject),
        subjectId: md5Id(schoolId + subject),
      };
      return { ...paper, ...ids, schoolId, classId, time: '09:30', createdAt: tx.now };
    }),
  );
  await addTimetable(tx, subjects, exams);
  await addScores(tx, schoolId, school.best, today);
}

/**
 * A score falls short of the school's `best` percentage by hashes of the pupil, the pupil and subject,
 * and the pupil and paper. About one in fifty is absent. Each other school has one star in a class.
 */
async function addScores(tx: Tx, schoolId: string, best: number, today: string): Promise<void> {
  const isMain = schoolId === DEMO.schoolId;
  const drawn = await tx.queryUnprepared(
    `select exam.id as exam_id, e.student_id, published_at as at,
       case when get_byte(paper, 1) >= 5 or leads
         then (round(($2::int - shortfall) * max_marks / 50) / 2)::float8 end as marks
     from exam join enrolment e on e.class_id = exam.class_id and ${enrolledOn('e', 'exam.date')},
     lateral (
       select decode(md5(e.student_id::text || exam.id), 'hex') as paper,
         get_byte(decode(md5(e.student_id::text || exam.subject_id), 'hex'), 0) as bent,
         get_byte(uuid_send(e.student_id), 1) as pupil, e.roll_no = '1' as leads) as luck,
     lateral (
       select case
         when not leads then pupil % 21 + pupil / 12 + bent % 12 + get_byte(paper, 0) % 12 - 2
         when $4 then 5 + bent % 12 + get_byte(paper, 0) % 12
         else get_byte(paper, 0) % 3 end as shortfall) as drawn
     where exam.school_id = $1 and exam.date < $3
       and (published_at is not null or length(e.roll_no) = 1 or e.roll_no like '1_')`,
    [schoolId, best, today, isMain],
  );
  const scores = drawn.map(({ marks, ...of }) => ({ ...of, score: marks ?? ('absent' as const) }));
  await tx.query('analyze exam', []);
  await storeScores(tx, schoolId, isMain ? DEMO.headId : null, scores);
}

/** Puts off the seeded sitting, by whole weeks, whenever its first day arrives. */
export async function keepExamsUpcoming(tx: Tx, today: string): Promise<void> {
  const [due] = await tx.query(
    `select array_agg(exam.id) as "ids!", 7 * (($3::date - min(date)) / 7 + 1) as "days!"
     from exam join subject on subject.id = subject_id
     where exam.school_id = $1 and exam.id = md5(class_id || $2::text || subject.name)::uuid
       and published_at is null and not exists (select from score where exam_id = exam.id)
     having min(date) <= $3`,
    [DEMO.schoolId, UPCOMING.name, today],
  );
  if (!due) return;
  await postponeExams(tx, due.ids, due.days);
  announce(tx, DEMO.schoolId, { stale: [{ key: 'exams' }] });
}
