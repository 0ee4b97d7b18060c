import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { Exam } from '#platform/entities/exams';
import type { Sql, Tx } from '#platform/sql';
import type { StaffCaller } from '../access/caller.js';
import { findClass } from '../access/find-class.js';
import { Problem } from '../http/problem.js';
import { announceExam } from './find-exam.js';
import { subjectNamed } from './subjects.js';

type Details = Omit<Exam, 'id' | 'createdAt' | 'publishedAt' | 'time'> &
  Partial<Pick<Exam, 'time'>>;

export async function createExam(
  tx: Tx,
  caller: StaffCaller,
  { subject, term, ...details }: Parsed<'POST /exams', 'body'>,
): Promise<{ id: string }> {
  const { schoolId } = await findClass(tx, caller, details.classId);
  const subjectId = await subjectNamed(tx, schoolId, subject);
  return {
    id: add(tx, { ...details, schoolId, subjectId, term: await termNamed(tx, schoolId, term) }),
  };
}

export async function createSitting(
  tx: Tx,
  caller: StaffCaller,
  { name, classIds, papers, ...sitting }: Parsed<'POST /exam-sittings', 'body'>,
): Promise<{ ids: string[] }> {
  const { schoolId } = caller;
  for (const classId of classIds) await findClass(tx, caller, classId);
  const term = await termNamed(tx, schoolId, sitting.term);
  const ids = [];
  // Subjects are locked as they are found, so two requests must take them in one order.
  const inOrder = papers.toSorted((a, b) => a.subject.localeCompare(b.subject));
  for (const { subject, ...paper } of inOrder) {
    const subjectId = await subjectNamed(tx, schoolId, subject);
    const lacking = await tx.query<{ classId: string }>(
      `select unnest($1::uuid[]) as class_id except
       select class_id from exam
       where school_id = $2 and subject_id = $3 and date = $4 and lower(name) = lower($5)`,
      [classIds, schoolId, subjectId, paper.date, name],
    );
    for (const { classId } of lacking) {
      ids.push(add(tx, { ...paper, schoolId, classId, subjectId, name, term }));
    }
    await tx.em.flush();
  }
  if (ids.length === 0) throw new Problem('duplicate', t('These exams have been created already'));
  return { ids };
}

/** A term keeps the spelling that the school first gave it. */
export async function termNamed(
  sql: Sql,
  schoolId: string,
  term: string,
  exceptIn: string | null = null,
): Promise<string> {
  const [known] = await sql.query<{ term: string }>(
    `select term from exam where school_id = $1 and lower(term) = lower($2) and id is distinct from $3
     order by created_at limit 1`,
    [schoolId, term, exceptIn],
  );
  return known?.term ?? term;
}

function add(tx: Tx, details: Details): string {
  const exam = tx.em.create(Exam, { ...details, id: randomUUID(), createdAt: tx.now });
  announceExam(tx, exam);
  return exam.id;
}
