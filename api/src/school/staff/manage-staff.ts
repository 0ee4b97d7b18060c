import { LockMode } from '@mikro-orm/postgresql';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { isGuardOrAttendant, type StaffRole } from '#domain/roles';
import { Account } from '#platform/entities/accounts';
import { ClassTeacher, School, Staff } from '#platform/entities/schools';
import { writeJournal } from '#platform/journal';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { endSignIns, endSignInsWithoutPassword } from '#core/accounts/sign-in/end-sign-ins';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { setBusesOf } from '#core/school/buses/save-crew';
import { assignClasses } from '#core/school/staff/join-staff';
import { refuseDemoAccount } from '../../accounts/own-account/own-account.js';
import { rolesOf } from '../../accounts/roles/memberships.js';
import { requireReauthentication } from '../../accounts/sign-in/reauthentication.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { requireOwnClasses } from '../access/find-class.js';
import { refuseUnprovenHead } from '../sign-up/unproven-head.js';

export async function changeStaff(
  tx: Tx,
  { schoolId }: StaffCaller,
  id: string,
  { role, classIds: asked }: Parsed<'PATCH /staff/:id', 'body'>,
): Promise<void> {
  // The journal has one entry for a teacher's classes in all their schools, so those take turns.
  await tx.query('select from staff where account_id = $1 order by school_id for update', [id]);
  const member = await lockMember(tx, schoolId, id);
  if (role && member.role === 'head') throw onlyByHandover();
  if (role === 'office' && member.role !== role) await requirePasswordOf(tx, id);
  if (role && role !== 'attendant' && member.role === 'attendant')
    await setBusesOf(tx, schoolId, id, []);
  if (role) member.role = role;
  checkMayTeach(member.role, asked);
  const classIds = isGuardOrAttendant(role) ? [] : asked;
  if (isGuardOrAttendant(role)) await tx.em.nativeDelete(ClassTeacher, { schoolId, accountId: id });
  if (classIds) {
    await requireOwnClasses(tx, schoolId, classIds, 'classIds');
    await assignClasses(tx, member, classIds);
    const left = await tx.em.find(ClassTeacher, { accountId: id, onlyOn: null });
    await writeJournal(tx, 'class_teacher', [id], { class_ids: left.map((each) => each.classId) });
  }
  announceStaffChange(tx, schoolId, id);
}

/**
 * The account stays, so that the history still names who took each register. So do its sign-ins if
 * it has another role: they open this school no more, and may bring alerts about the person's child.
 */
export async function removeStaff(
  tx: Tx,
  { schoolId }: Pick<StaffCaller, 'schoolId'>,
  id: string,
): Promise<void> {
  if ((await lockMember(tx, schoolId, id)).role === 'head') throw onlyByHandover();
  await refuseDemoAccount(tx, id);
  await tx.em.nativeDelete(Staff, { schoolId, accountId: id });
  await writeJournal(tx, 'staff', [schoolId, id], null);
  if ((await rolesOf(tx, id)).length === 0) await endSignIns(tx, [id]);
  announceStaffChange(tx, schoolId, id);
}

export async function handOver(tx: Tx, caller: StaffCaller, id: string): Promise<void> {
  const { em } = tx;
  const { schoolId, accountId } = caller;
  const { role } = await lockMember(tx, schoolId, id);
  if (role === 'head') throw new Problem('duplicate', t('You are already the head'));
  if (role === 'guard') throw new Problem('forbidden', t('A guard cannot be made the head'));
  if (role === 'attendant')
    throw new Problem('forbidden', t('A bus attendant cannot be made the head'));
  const { email } = await em.findOneOrFail(Account, id);
  if (!email)
    throw new Problem(
      'forbidden',
      t('A head needs an email. Ask them to add one under My Details.'),
    );
  await requirePasswordOf(tx, id);
  await refuseDemoAccount(tx, accountId);
  await refuseUnprovenHead(tx, accountId);
  await requireReauthentication(tx, caller);
  if (!(await em.nativeUpdate(Staff, { schoolId, accountId, role: 'head' }, { role: 'office' })))
    throw onlyByHandover();
  await em.nativeUpdate(Staff, { schoolId, accountId: id }, { role: 'head' });
  const { name: school } = await em.findOneOrFail(School, schoolId);
  await queueMail(tx, [{ address: email, content: { type: 'handed-over', school, schoolId } }]);
  for (const each of [id, accountId]) announceStaffChange(tx, schoolId, each);
}

/**
 * A code alone does not open the office, so a sign-in that gave no password ends with the promotion.
 * One that has another role stays for that, and its pushes with it.
 */
async function requirePasswordOf(tx: Tx, accountId: string): Promise<void> {
  if (!(await tx.em.findOneOrFail(Account, accountId)).passwordHash) {
    const why = t('The office needs a password. Ask them to set one, from their account menu.');
    throw fieldProblem('invalid-input', 'role', why);
  }
  if ((await rolesOf(tx, accountId)).length === 1) await endSignInsWithoutPassword(tx, accountId);
}

export function checkMayTeach(role: StaffRole, classIds: string[] = [], field = 'classIds'): void {
  if (!isGuardOrAttendant(role) || classIds.length === 0) return;
  const why =
    role === 'guard' ? t('A guard cannot have a class') : t('A bus attendant cannot have a class');
  throw fieldProblem('invalid-input', field, why);
}

export async function lockMember({ em }: Tx, schoolId: string, accountId: string): Promise<Staff> {
  const lockMode = LockMode.PESSIMISTIC_WRITE;
  const member = await em.findOne(Staff, { schoolId, accountId }, { lockMode });
  if (!member) throw notFound('Member of staff');
  return member;
}

function onlyByHandover(): Problem {
  return new Problem('forbidden', t('A school always has a head. Hand it over to someone first.'));
}

export function announceStaffChange(tx: Tx, schoolId: string, accountId: string): void {
  announce(tx, schoolId, { stale: [{ key: 'school', accountId }] });
  announce(tx, schoolId, { stale: [{ key: 'roster', accountId }] });
  announce(tx, schoolId, { stale: [{ key: 'buses', accountId }] });
}
