import type { ClassResults, Paper } from '#contracts/results/report-cards';
import { sittingsOf } from '#domain/results/results';
import { totalOf } from '#domain/exam-score';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { IS_COUNTED } from '#core/results/report-cards/counted-sql';
import { readFigures } from '#core/results/report-cards/figures';
import { readGradeBands } from '#core/results/report-cards/grading';
import { SCORE } from '#core/results/exams/score-sql';
import { readYears } from '#core/school/calendar/years';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import type { Caller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { BY_ROLL_NUMBER } from '../../school/roster/roster-sql.js';
import { readMarkedPapers } from './papers.js';

export async function readClassResults(
  sql: Sql,
  caller: Caller,
  classId: string,
  wanted?: string,
): Promise<ClassResults> {
  const { schoolId, today } = await findClass(sql, caller, classId);
  const school = await sql.em.findOneOrFail(School, schoolId);
  const sittings = sittingsOf(await readMarkedPapers(sql, classId));
  const holding = (test: (paper: Paper) => boolean): Paper[] | undefined =>
    sittings.find((papers) => papers.some(test));
  const chosen =
    holding(({ examId }) => examId === wanted) ?? holding(({ published }) => published);
  const papers = (chosen ?? sittings[0] ?? []).toSorted(
    (a, b) => a.subject.localeCompare(b.subject, 'en') || a.date.localeCompare(b.date),
  );
  const examIds = papers.map(({ examId }) => examId);
  const figuresOf = await readFigures(sql, school, examIds, 'school');
  const pupils = await readPupils(sql, classId, examIds);
  return {
    sittings: sittings.map(([{ examId, exam, term, year }]) => ({ examId, exam, term, year })),
    exams: papers.map((paper) => ({ ...paper, ...figuresOf(paper.examId) })),
    gradeBands: await readGradeBands(
      sql,
      school,
      papers[0]?.year ?? (await readYears(sql, school)).yearOf(today),
    ),
    pupils: pupils.map((pupil) => ({
      ...pupil,
      average: totalOf(
        papers.map((paper, index) => ({ ...paper, score: pupil.scores[index] ?? null })),
      ).percent,
    })),
  };
}

/** Whoever was in the class for one of the exams, or has a score that counts in one. */
function readPupils(sql: Sql, classId: string, examIds: string[]) {
  return sql.query(
    `with counted as materialized (select * from score where exam_id = any($2) and ${IS_COUNTED})
     select student.id, student.name, e.roll_no,
       (select jsonb_agg(${SCORE} order by position)
        from unnest($2::uuid[]) with ordinality as paper (id, position)
        left join counted score on score.exam_id = paper.id and score.student_id = student.id) as "scores!"
     from (
       select student_id from counted
       union
       select e.student_id from enrolment e join exam using (class_id)
       where exam.id = any($2) and ${enrolledOn('e', 'exam.date')}) as sat
     join student on student.id = sat.student_id
     left join lateral (
       select roll_no from enrolment where student_id = student.id and class_id = $1
       order by first_day desc limit 1) as e on true
     order by ${BY_ROLL_NUMBER}`,
    [classId, examIds],
  );
}
