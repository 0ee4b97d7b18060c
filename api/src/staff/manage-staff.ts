import { randomUUID } from 'node:crypto';
import { LockMode } from '@mikro-orm/postgresql';
import type { Page, PageQuery } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { StaffMember } from '#contracts/staff';
import { t } from '#domain/language';
import { Account, Session } from '#platform/entities/accounts';
import { ClassTeacher, School, Staff } from '#platform/entities/schools';
import { announce } from '#platform/outbox';
import type { Sql, Tx } from '#platform/sql';
import { queueMail } from '#use-cases/messages/queue-mail';
import type { StaffCaller } from '../access/caller.js';
import { findClass, requireOwnClasses } from '../access/find-class.js';
import { refuseDemoAccount } from '../accounts/own-account.js';
import { requireReauthentication } from '../accounts/reauthentication.js';
import { readPage } from '../http/paging.js';
import { fieldProblem, notFound, Problem } from '../http/problem.js';

export function listStaff(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<StaffMember>> {
  return readPage(query, (limit, offset) =>
    sql.query<StaffMember>(
      `select a.id, a.name, a.email, role,
         array(select class_id from class_teacher where account_id = a.id and only_on is null) as class_ids,
         (select coalesce(json_agg(json_build_object('id', id, 'classId', class_id, 'date', only_on) order by only_on), '[]')
          from class_teacher
          where account_id = a.id and only_on >= ($2::timestamptz at time zone school.time_zone)::date) as substitutions
       from staff join account a on a.id = account_id join school on school.id = school_id
       where school_id = $1 order by role, a.name, a.id limit $3 offset $4`,
      [schoolId, sql.now, limit, offset],
    ),
  );
}

export async function changeStaff(
  tx: Tx,
  { schoolId }: StaffCaller,
  id: string,
  { role, classIds }: Parsed<'PATCH /staff/:id', 'body'>,
): Promise<void> {
  const member = await findMember(tx, schoolId, id);
  if (role && member.role === 'head') throw onlyByHandover();
  if (role) member.role = role;
  if (classIds) {
    await requireOwnClasses(tx, schoolId, classIds, 'classIds');
    await assignClasses(tx, schoolId, id, classIds);
  }
  staffChanged(tx, schoolId, id);
}

export async function assignClasses(
  { em }: Tx,
  schoolId: string,
  accountId: string,
  classIds: string[],
): Promise<void> {
  await em.nativeDelete(ClassTeacher, { accountId, onlyOn: null });
  await em.insertMany(
    ClassTeacher,
    [...new Set(classIds)].map((classId) => ({ id: randomUUID(), schoolId, accountId, classId })),
  );
}

/** The account stays, so that the history still names who took each register. */
export async function removeStaff(tx: Tx, { schoolId }: StaffCaller, id: string): Promise<void> {
  if ((await findMember(tx, schoolId, id)).role === 'head') throw onlyByHandover();
  await refuseDemoAccount(tx, id);
  await tx.em.nativeDelete(Staff, id);
  await tx.em.nativeDelete(Session, { accountId: id });
  staffChanged(tx, schoolId, id);
}

export async function handOver(tx: Tx, caller: StaffCaller, id: string): Promise<void> {
  const { em } = tx;
  const { schoolId, accountId } = caller;
  if ((await findMember(tx, schoolId, id)).role === 'head')
    throw new Problem('duplicate', t('You are already the head'));
  await refuseDemoAccount(tx, accountId);
  await requireReauthentication(tx, caller);
  if (!(await em.nativeUpdate(Staff, { accountId, role: 'head' }, { role: 'office' })))
    throw onlyByHandover();
  await em.nativeUpdate(Staff, id, { role: 'head' });
  const { name: school } = await em.findOneOrFail(School, schoolId);
  const { email } = await em.findOneOrFail(Account, id);
  await queueMail(tx, [{ address: email, content: { type: 'handed-over', school } }]);
  for (const each of [id, accountId]) staffChanged(tx, schoolId, each);
}

export async function addSubstitute(
  tx: Tx,
  caller: StaffCaller,
  { staffId, classId, date }: Parsed<'POST /substitutions', 'body'>,
): Promise<{ id: string }> {
  const { schoolId, today } = await findClass(tx, caller, classId);
  await findMember(tx, schoolId, staffId);
  if (date < today) throw fieldProblem('invalid-input', 'date', t('must be today or later'));
  const cover = { schoolId, accountId: staffId, classId, onlyOn: date };
  const { id } =
    (await tx.em.findOne(ClassTeacher, cover)) ??
    tx.em.create(ClassTeacher, { id: randomUUID(), ...cover });
  staffChanged(tx, schoolId, staffId);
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
  staffChanged(tx, schoolId, cover.accountId);
}

async function findMember({ em }: Tx, schoolId: string, accountId: string): Promise<Staff> {
  const member = await em.findOne(
    Staff,
    { schoolId, accountId },
    { lockMode: LockMode.PESSIMISTIC_WRITE },
  );
  if (!member) throw notFound('Member of staff');
  return member;
}

function onlyByHandover(): Problem {
  return new Problem('forbidden', t('A school always has a head. Hand it over to someone first.'));
}

function staffChanged(tx: Tx, schoolId: string, accountId: string): void {
  announce(tx, schoolId, {
    stale: [
      { key: 'school', accountId },
      { key: 'roster', accountId },
    ],
  });
}
