import type { CollectorDetails } from '#contracts/school/collectors';
import { usesCollectors } from '#core/school/custody/uses-collectors';
import { t } from '#domain/language';
import { nameKey } from '#domain/names';
import { MOST_COLLECTORS } from '#domain/school/custody';
import type { Sql, Tx } from '#platform/sql';
import { holdOffBars } from '#core/school/bars/shut-out-barred';
import type { Caller } from '../../http/caller.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { findPupil, type Pupil } from '../access/find-pupil.js';
import { readCollectors, type StoredCollector } from './collectors.queries.js';

export interface FoundCollector {
  collector: StoredCollector;
  pupil: Pupil;
}

/** For what a parent and the office may both do. */
export function refuseTeacher({ role }: Caller): void {
  if (role === 'teacher')
    throw new Problem('forbidden', t('Your account is not allowed to do this'));
}

/** Answers 404 unless the collector is the caller's to change. */
export async function findCollector(sql: Sql, caller: Caller, id: string): Promise<FoundCollector> {
  refuseTeacher(caller);
  const [row] = await sql.query('select student_id from collector where id = $1', [id]);
  if (!row) throw notFound('Student');
  const pupil = await findPupil(sql, caller, row.studentId);
  const collector = (await readCollectors(sql, [row.studentId])).find((each) => each.id === id);
  if (!collector) throw notFound('Student');
  return { collector, pupil };
}

/** Changes to one pupil's collectors take turns, so that each sees the one before, and any new bar. */
export async function lockCollectors(tx: Tx, studentId: string): Promise<void> {
  await holdOffBars(tx, studentId);
  await tx.query('select from student where id = $1 for no key update', [studentId]);
}

export async function lockCollector(tx: Tx, caller: Caller, id: string): Promise<FoundCollector> {
  await lockCollectors(tx, (await findCollector(tx, caller, id)).pupil.student.id);
  return findCollector(tx, caller, id);
}

export function checkNameIsNew(others: StoredCollector[], name: string): void {
  if (others.some((other) => nameKey(other.name) === nameKey(name)))
    throw fieldProblem('duplicate', 'name', t('Somebody of this name is on the list already.'));
}

export async function checkMayAdd(
  sql: Sql,
  caller: Caller,
  { student, enrolments, today }: Pupil,
  { name }: CollectorDetails,
): Promise<void> {
  if (caller.userType === 'parent' && !(await usesCollectors(sql, student.schoolId)))
    throw new Problem('forbidden', t('Your school does not keep this list in Haazir.'));
  if (enrolments.every(({ lastDay }) => (lastDay ?? today) < today))
    throw new Problem('not-enrolled', t('This pupil has left the school.'));
  const others = await readCollectors(sql, [student.id]);
  checkNameIsNew(others, name);
  if (others.length >= MOST_COLLECTORS) {
    const why = t('A pupil can have {{most}} collectors. Please remove one first.', {
      most: MOST_COLLECTORS,
    });
    throw new Problem('in-use', why);
  }
}
