import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { ClassTeacher } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../access/caller.js';
import { findClass } from '../access/find-class.js';
import { fieldProblem, notFound } from '../http/problem.js';
import { announceStaffChange, lockMember } from './manage-staff.js';

export async function addSubstitute(
  tx: Tx,
  caller: StaffCaller,
  { staffId, classId, date }: Parsed<'POST /substitutions', 'body'>,
): Promise<{ id: string }> {
  const { schoolId, today } = await findClass(tx, caller, classId);
  await lockMember(tx, schoolId, staffId);
  if (date < today) throw fieldProblem('invalid-input', 'date', t('must be today or later'));
  const cover = { schoolId, accountId: staffId, classId, onlyOn: date };
  const { id } =
    (await tx.em.findOne(ClassTeacher, cover)) ??
    tx.em.create(ClassTeacher, { id: randomUUID(), ...cover });
  announceStaffChange(tx, schoolId, staffId);
  return { id };
}

export async function removeSubstitute(
  tx: Tx,
  { schoolId }: StaffCaller,
  id: string,
): Promise<void> {
  const cover = await tx.em.findOne(ClassTeacher, { id, schoolId, onlyOn: { $ne: null } });
  if (!cover) throw notFound('Substitution');
  tx.em.remove(cover);
  announceStaffChange(tx, schoolId, cover.accountId);
}
