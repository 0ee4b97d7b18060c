import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import type { Exam } from '#platform/entities/exams';
import type { Tx } from '#platform/sql';
import { runsSchool } from '../access/access.policy.js';
import type { Caller } from '../access/caller.js';
import { fieldProblem, Problem } from '../http/problem.js';
import { termNamed } from './create-exams.js';
import { announceExam, lockExam } from './find-exam.js';
import { recordChanges } from './history.js';
import { readGrid } from './scores.queries.js';
import { subjectNamed } from './subjects.js';
import { tellGuardians } from './tell-guardians.js';

export async function editExam(
  tx: Tx,
  caller: Caller,
  id: string,
  { subject, term, maxMarks, ...plain }: Parsed<'PATCH /exams/:id', 'body'>,
): Promise<void> {
  const exam = await lockExam(tx, caller, id);
  Object.assign(exam, plain);
  if (subject) exam.subjectId = await subjectNamed(tx, exam.schoolId, subject);
  if (term) exam.term = await termNamed(tx, exam.schoolId, term, id);
  if (maxMarks && maxMarks !== exam.maxMarks) await changeMaximum(tx, caller, exam, maxMarks);
  announceExam(tx, exam);
}

/** It changes every percentage, so after publishing it is recorded and told like a changed score. */
async function changeMaximum(tx: Tx, caller: Caller, exam: Exam, to: number): Promise<void> {
  const scored = (await readGrid(tx, exam)).flatMap(({ score, ...pupil }) =>
    typeof score === 'number' ? { ...pupil, score } : [],
  );
  const [best] = scored.toSorted((a, b) => b.score - a.score);
  if (best && best.score > to) {
    throw fieldProblem(
      'in-use',
      'maxMarks',
      t('The maximum cannot be below {{score}}, which {{name}} scored', {
        score: best.score,
        name: best.name,
      }),
    );
  }
  if (exam.publishedAt) {
    await recordChanges(tx, caller, exam, [{ studentId: null, from: exam.maxMarks, to }]);
    await tellGuardians(tx, exam, 'marks-changed', scored);
  }
  exam.maxMarks = to;
}

export async function publishExam(tx: Tx, caller: Caller, id: string): Promise<void> {
  const exam = await lockExam(tx, caller, id);
  if (exam.publishedAt) return;
  exam.publishedAt = tx.now;
  const entered = (await readGrid(tx, exam)).filter(({ score }) => score !== null);
  await tellGuardians(tx, exam, 'marks-published', entered);
  announceExam(tx, exam);
}

export async function deleteExam(tx: Tx, caller: Caller, id: string): Promise<void> {
  const exam = await lockExam(tx, caller, id);
  if (exam.publishedAt && !runsSchool(caller, exam.schoolId)) {
    throw new Problem('locked', t('Only the head or the office can delete a published exam'));
  }
  tx.em.remove(exam);
  announceExam(tx, exam);
}
