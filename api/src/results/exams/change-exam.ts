import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { type Exam, Subject } from '#platform/entities/exams';
import type { Tx } from '#platform/sql';
import { runsSchool } from '../../http/access.policy.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { recordDeletion } from './deleted-exams.js';
import { announceExam, lockExam } from './find-exam.js';
import { recordChanges } from './history.js';
import { readEntered, readGrid } from './scores.queries.js';
import { subjectNamed } from './subjects.js';
import { tellGuardians } from './tell-guardians.js';
import { termNamed } from './terms.js';
import { findTwins, lockTimetable, refuseTwins } from './twins.js';

const DETAILS = ['name', 'term', 'subject', 'date', 'time'] as const;
type Details = Record<(typeof DETAILS)[number], string | null>;

export async function editExam(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  { name, subject, term, date, time, maxMarks }: Parsed<'PATCH /exams/:id', 'body'>,
): Promise<void> {
  await lockTimetable(tx, caller.schoolId);
  const exam = await lockExam(tx, caller, id);
  const before = await detailsOf(tx, exam);
  const known = (await findTwins(tx, [exam.classId], exam)).map((twin) => twin.id);
  exam.name = name ?? exam.name;
  exam.date = date ?? exam.date;
  if (time !== undefined) exam.time = time;
  // An exam of a past year may have a subject's former name, which is not to be added again.
  if (subject && subject !== before.subject)
    exam.subjectId = await subjectNamed(tx, exam.schoolId, subject);
  if (term) exam.term = await termNamed(tx, exam.schoolId, term, id);
  // An exam that already had a twin can still be edited. It only may not gain one.
  const twins = await findTwins(tx, [exam.classId], exam);
  refuseTwins(
    exam.name,
    twins.filter((twin) => !known.includes(twin.id)),
  );
  if (exam.publishedAt) await reportDetails(tx, caller, exam, before);
  if (maxMarks && maxMarks !== exam.maxMarks) await changeMaximum(tx, caller, exam, maxMarks);
  announceExam(tx, exam);
}

async function detailsOf(tx: Tx, { name, term, date, time, subjectId }: Exam): Promise<Details> {
  const subject = await tx.em.findOneOrFail(Subject, subjectId);
  return { name, term, date, time: time ?? null, subject: subject.name };
}

/** All but the time of day decide where the marks stand on a report card, so families are told. */
async function reportDetails(tx: Tx, caller: Caller, exam: Exam, before: Details): Promise<void> {
  const after = await detailsOf(tx, exam);
  const changes = DETAILS.filter((detail) => before[detail] !== after[detail]).map((detail) => ({
    ...{ studentId: null, detail, from: before[detail], to: after[detail] },
  }));
  await recordChanges(tx, caller, exam, changes);
  if (changes.some(({ detail }) => detail !== 'time'))
    await tellGuardians(tx, exam, 'marks-relabelled', await readEntered(tx, exam));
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
  await tellGuardians(tx, exam, 'marks-published', await readEntered(tx, exam));
  announceExam(tx, exam);
}

export async function deleteExam(tx: Tx, caller: Caller, id: string): Promise<void> {
  const exam = await lockExam(tx, caller, id);
  if (exam.publishedAt) {
    if (!runsSchool(caller, exam.schoolId)) {
      throw new Problem('locked', t('Only the head or the office can delete a published exam'));
    }
    const entered = await readEntered(tx, exam);
    await recordDeletion(tx, caller, exam, entered);
    await tellGuardians(tx, exam, 'marks-withdrawn', entered);
  }
  tx.em.remove(exam);
  announceExam(tx, exam);
}
