import type { Score } from '#domain/exam-score';
import { Exam, Subject } from '#platform/entities/exams';
import type { Tx } from '#platform/sql';
import { scoreColumns } from './score-sql.js';

// These check nothing, and tell nobody.

export async function addTimetable(
  { em }: Tx,
  subjects: Omit<Subject, 'lastYear'>[],
  exams: Exam[],
): Promise<void> {
  await em.insertMany(Subject, subjects);
  await em.insertMany(Exam, exams);
}

export async function postponeExams(tx: Tx, ids: string[], days: number): Promise<void> {
  await tx.query('update exam set date = date + $2::int where id = any($1)', [ids, days]);
}

/** A null score clears what was entered. A score is entered now, unless it says when. */
export async function storeScores(
  tx: Tx,
  schoolId: string,
  enteredBy: string | null,
  scores: { examId: string; studentId: string; score: Score; at?: Date | null }[],
): Promise<void> {
  await tx.query(
    `with given as (
       select * from jsonb_to_recordset($2) as r("examId" uuid, "studentId" uuid, score text, at timestamptz)
     ), cleared as (
       delete from score using given
       where exam_id = "examId" and student_id = "studentId" and given.score is null
     )
     insert into score (school_id, exam_id, student_id, marks, exempt, entered_by, entered_at)
     select $1, "examId", "studentId", ${scoreColumns('score')}, $3, coalesce(at, $4)
     from given where score is not null
     on conflict (exam_id, student_id) do update
       set marks = excluded.marks, exempt = excluded.exempt,
         entered_by = excluded.entered_by, entered_at = excluded.entered_at`,
    [schoolId, JSON.stringify(scores), enteredBy, tx.now],
  );
}
