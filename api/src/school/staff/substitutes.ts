import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { ClassTeacher, SchoolClass } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { staffFor } from '#core/messages/delivery/recipients';
import { sendNotice } from '#core/messages/delivery/send-notice';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, notFound } from '../../http/problem.js';
import { findClass } from '../access/find-class.js';
import { readSchoolDay } from '../settings/find-school.js';
import { announceStaffChange, checkMayTeach, lockMember } from './manage-staff.js';

export async function addSubstitute(
  tx: Tx,
  caller: StaffCaller,
  { staffId, classId, date }: Parsed<'POST /substitutions', 'body'>,
): Promise<{ id: string }> {
  const { schoolId, today } = await findClass(tx, caller, classId);
  checkMayTeach((await lockMember(tx, schoolId, staffId)).role, [classId], 'staffId');
  if (date < today) throw fieldProblem('invalid-input', 'date', t('must be today or later'));
  const cover = { schoolId, accountId: staffId, classId, onlyOn: date };
  const existing = await tx.em.findOne(ClassTeacher, cover);
  if (existing) return { id: existing.id };
  const { id } = tx.em.create(ClassTeacher, { id: randomUUID(), ...cover });
  await tellSubstitute(tx, cover, date, 'substitute-named');
  return { id };
}

export async function removeSubstitute(
  tx: Tx,
  { schoolId }: StaffCaller,
  id: string,
): Promise<void> {
  const cover = await tx.em.findOne(ClassTeacher, { id, schoolId, onlyOn: { $ne: null } });
  if (!cover?.onlyOn) throw notFound('Substitution');
  await tellSubstitute(tx, cover, cover.onlyOn, 'substitute-removed');
  tx.em.remove(cover);
}

async function tellSubstitute(
  tx: Tx,
  { schoolId, accountId, classId }: { schoolId: string; accountId: string; classId: string },
  date: string,
  type: 'substitute-named' | 'substitute-removed',
): Promise<void> {
  announceStaffChange(tx, schoolId, accountId);
  const { school, today } = await readSchoolDay(tx, schoolId);
  if (date < today) return;
  const title = className(await tx.em.findOneOrFail(SchoolClass, classId));
  const staff = await staffFor(tx, 'everyone', { schoolId, classId, date });
  await sendNotice(
    tx,
    { schoolId, approved: true },
    staff.filter((each) => each.accountId === accountId),
    () => ({ type, school: school.name, classId, className: title, date }),
  );
}
