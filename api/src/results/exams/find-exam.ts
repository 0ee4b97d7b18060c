import { LockMode } from '@mikro-orm/postgresql';
import { Exam } from '#platform/entities/exams';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { seesClass } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';
import { notFound } from '../../http/problem.js';

/** The way to an exam by id: it answers 404 unless the exam's class is the caller's to see. */
export async function findExam(sql: Sql, caller: Caller, id: string): Promise<Exam> {
  return ownExam(caller, await sql.em.findOne(Exam, id));
}

/** Every change of an exam or its scores holds this lock, so the maximum and the history stay true. */
export async function lockExam(tx: Tx, caller: Caller, id: string): Promise<Exam> {
  return ownExam(caller, await tx.em.findOne(Exam, id, { lockMode: LockMode.PESSIMISTIC_WRITE }));
}

function ownExam(caller: Caller, exam: Exam | null): Exam {
  if (!exam || !seesClass(caller, exam)) throw notFound('Exam');
  return exam;
}

export function announceExam(tx: Tx, { schoolId, classId }: Exam): void {
  announce(tx, schoolId, { stale: [{ key: 'exams', classId }] });
}
