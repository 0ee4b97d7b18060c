import { LockMode } from '@mikro-orm/postgresql';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { School, Staff } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import { setDefaultYearStart } from '#platform/service/settings';
import type { Tx } from '#platform/sql';
import { withholdMailings } from '#core/messages/delivery/amend-deliveries';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { keepPastGrading } from '#core/results/report-cards/grading';
import { voidFamilyInvitations } from '#core/school/invitations/void-invitations';
import { configureSchools, decideOnSchool } from '#core/school/settings/school';
import type { Caller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';
import { audit } from './audit.js';

export async function approveSchool(tx: Tx, admin: Caller, id: string): Promise<void> {
  const school = await findSchool(tx, id);
  if (school.approvedAt) return;
  const head = await headOf(tx, id);
  if (!head.email || !head.emailConfirmedAt)
    throw new Problem('email-not-confirmed', t('This school has not confirmed its email yet'));
  decideOnSchool(tx, school, true);
  const content = { type: 'school-approved', school: school.name, schoolId: id } as const;
  await queueMail(tx, [{ address: head.email, content }]);
  await audit(tx, admin, 'Approved a school', school.name);
  announce(tx, id, { stale: [{ key: 'school' }] });
}

/** Turns down a school that waits, or delists one that was approved. Approving it undoes this. */
export async function rejectSchool(tx: Tx, admin: Caller, id: string): Promise<void> {
  const school = await findSchool(tx, id);
  if (school.rejectedAt) return;
  if (school.isDemo) throw new Problem('forbidden', t("The demo's schools cannot be delisted"));
  const action = school.approvedAt ? 'Delisted a school' : 'Rejected a school';
  await audit(tx, admin, action, school.name);
  decideOnSchool(tx, school, false);
  await withholdMailings(tx, id);
  await voidFamilyInvitations(tx, { schoolId: id });
  const head = await headOf(tx, id);
  const content = { type: 'school-rejected', school: school.name } as const;
  if (head.email && head.emailConfirmedAt) await queueMail(tx, [{ address: head.email, content }]);
  announce(tx, id, { stale: [{ key: 'school' }] });
}

export async function configureSchool(
  tx: Tx,
  admin: Caller,
  id: string,
  changes: Parsed<'PATCH /admin/schools/:id', 'body'>,
): Promise<void> {
  const school = await findSchool(tx, id);
  const { attendanceEnabled, yearStartMonth } = changes;
  if (yearStartMonth) await keepPastGrading(tx, id, yearStartMonth);
  await configureSchools(tx, id, changes);
  if (attendanceEnabled !== undefined) {
    await audit(tx, admin, `Switched attendance ${attendanceEnabled ? 'on' : 'off'}`, school.name);
  }
  if (yearStartMonth) await audit(tx, admin, yearStarts(yearStartMonth), school.name);
  announce(tx, id, { stale: [{ key: '*' }] });
}

export async function setAcademicYear(
  tx: Tx,
  admin: Caller,
  { startMonth, everySchool }: Parsed<'PUT /admin/academic-year', 'body'>,
): Promise<void> {
  await setDefaultYearStart(tx, startMonth);
  if (everySchool) {
    await keepPastGrading(tx, null, startMonth);
    await configureSchools(tx, null, { yearStartMonth: startMonth });
  }
  await audit(tx, admin, yearStarts(startMonth), everySchool ? 'Every school' : 'New schools');
}

function yearStarts(month: number): string {
  const name = new Date(Date.UTC(2000, month - 1)).toLocaleString('en', {
    month: 'long',
    timeZone: 'UTC',
  });
  return `Set the academic year to start in ${name}`;
}

async function headOf({ em }: Tx, schoolId: string): Promise<Account> {
  const { accountId } = await em.findOneOrFail(Staff, { schoolId, role: 'head' });
  return em.findOneOrFail(Account, accountId);
}

async function findSchool({ em }: Tx, id: string): Promise<School> {
  const school = await em.findOne(School, id, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!school) throw notFound('School');
  return school;
}
