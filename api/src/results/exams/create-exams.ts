import { randomUUID } from 'node:crypto';
import type { Parsed, Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Exam } from '#platform/entities/exams';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { editExam } from './change-exam.js';
import { announceExam } from './find-exam.js';
import { subjectNamed } from './subjects.js';
import { termNamed } from './terms.js';
import { findTwins, lockTimetable, refuseTwins } from './twins.js';

type Details = Omit<Exam, 'id' | 'createdAt' | 'publishedAt' | 'time'> &
  Partial<Pick<Exam, 'time'>>;

export async function createExam(
  tx: Tx,
  caller: StaffCaller,
  { subject, term, ...details }: Parsed<'POST /exams', 'body'>,
): Promise<{ id: string }> {
  const { schoolId } = await findClass(tx, caller, details.classId);
  await lockTimetable(tx, schoolId);
  const subjectId = await subjectNamed(tx, schoolId, subject);
  const exam = { ...details, schoolId, subjectId, term: await termNamed(tx, schoolId, term) };
  refuseTwins(exam.name, await findTwins(tx, [exam.classId], exam));
  return { id: add(tx, exam) };
}

export async function createSitting(
  tx: Tx,
  caller: StaffCaller,
  { name, papers, move, ...sitting }: Parsed<'POST /exam-sittings', 'body'>,
): Promise<Reply<'POST /exam-sittings'>> {
  const { schoolId } = caller;
  const classIds = [...new Set(sitting.classIds)];
  for (const classId of classIds) await findClass(tx, caller, classId);
  await lockTimetable(tx, schoolId);
  const term = await termNamed(tx, schoolId, sitting.term);
  const subjectIds = new Set<string>();
  const ids = [];
  const elsewhere = [];
  for (const [index, { subject, ...paper }] of papers.entries()) {
    const subjectId = await subjectNamed(tx, schoolId, subject);
    if (subjectIds.has(subjectId)) {
      const message = t(
        '{{subject}} is listed twice. Name its second paper apart, as in "{{subject}} II".',
        { subject },
      );
      throw fieldProblem('invalid-input', `papers.${index}.subject`, message);
    }
    subjectIds.add(subjectId);
    const details = { ...paper, schoolId, subjectId, name, term };
    const twins = await findTwins(tx, classIds, details);
    for (const classId of classIds) {
      const own = twins.filter((twin) => twin.classId === classId);
      const [twin] = own;
      if (!twin) ids.push(add(tx, { ...details, classId }));
      else if (own.every(({ date }) => date !== paper.date)) elsewhere.push({ twin, paper });
    }
  }
  const twins = elsewhere.map(({ twin }) => twin);
  if (!move) refuseTwins(name, twins);
  for (const { twin, paper } of elsewhere) {
    await editExam(tx, caller, twin.id, { date: paper.date, time: paper.time ?? undefined });
  }
  if (ids.length + twins.length === 0)
    throw new Problem('duplicate', t('These exams have been created already'));
  return { ids, moved: twins.map(({ id }) => id) };
}

function add(tx: Tx, details: Details): string {
  const exam = tx.em.create(Exam, { ...details, id: randomUUID(), createdAt: tx.now });
  announceExam(tx, exam);
  return exam.id;
}
