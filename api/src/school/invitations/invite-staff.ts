import { randomUUID } from 'node:crypto';
import type { Page, PageQuery } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { StaffInvitationView } from '#contracts/school/staff';
import { t } from '#domain/language';
import { Invitation } from '#platform/entities/accounts';
import { School } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { MOBILE } from '#core/messages/delivery/routes';
import { sendToNumber } from '#core/messages/delivery/send-to-number';
import { requireCodes } from '../../accounts/sign-in/codes.js';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { requireOwnClasses } from '../access/find-class.js';
import { requireOwnBuses } from '../buses/find-bus.js';
import { addInvitations } from './invitation.js';
import { invitedAccount } from './invited-account.js';
import { checkMayTeach } from '../staff/manage-staff.js';

const TO_STAFF = { role: { $ne: null } };

export async function inviteStaff(
  tx: Tx,
  schoolId: string,
  invited: Parsed<'POST /staff-invitations', 'body'>,
): Promise<{ id: string; sent: boolean }> {
  const { em } = tx;
  const { role, classIds } = invited;
  checkMayTeach(role, classIds);
  await requireOwnClasses(tx, schoolId, classIds, 'classIds');
  await requireOwnBuses(tx, schoolId, invited.busIds, 'busIds');
  if ('email' in invited) await invitedAccount(tx, schoolId, invited.email);
  else await checkInvitedMobile(tx, schoolId, invited.phone);
  const address = 'email' in invited ? { email: invited.email } : { phone: invited.phone };
  await em.nativeDelete(Invitation, { schoolId, ...address, ...TO_STAFF });
  const id = randomUUID();
  await addInvitations(tx, schoolId, [{ id, ...invited }]);
  const { name: school } = await em.findOneOrFail(School, schoolId);
  if ('phone' in invited) {
    const channel = await sendToNumber(
      tx,
      invited.phone,
      { type: 'mobile-invitation', school },
      { schoolId },
    );
    return { id, sent: channel !== null };
  }
  await queueMail(tx, [
    {
      address: invited.email,
      content: { type: 'staff-invitation', school, role, invitationId: id },
    },
  ]);
  return { id, sent: true };
}

/** Anyone can sign a school up, and its messages cost money, so it must have been approved. */
async function checkInvitedMobile(tx: Tx, schoolId: string, phone: string): Promise<void> {
  requireCodes(tx);
  if (!MOBILE.test(phone))
    throw fieldProblem('invalid-input', 'phone', t('That is not a mobile number'));
  if (!(await tx.em.findOneOrFail(School, schoolId)).approvedAt)
    throw new Problem('not-approved', t('You can invite by mobile once your school is approved'));
  const colleagues = await tx.query(
    'select from staff join account on account.id = account_id where school_id = $1 and mobile = $2',
    [schoolId, phone],
  );
  if (colleagues.length > 0)
    throw fieldProblem('phone-taken', 'phone', t('Someone on your staff already has this mobile'));
}

export async function listInvitations(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<StaffInvitationView>> {
  const page = await readPage(
    sql,
    query,
    `select id, name as "name!", email, phone, role, class_ids, bus_ids, created_at as sent_at, expires_at <= $2 as expired,
       jsonb_build_array(${latestFirst('created_at')}, id) as sort_key
     from invitation
     where school_id = $1 and role is not null`,
    [schoolId, sql.now],
  );
  return mapPage(page, (row) => ({ ...row, sentAt: row.sentAt.toISOString() }));
}

export async function withdrawInvitation(sql: Sql, schoolId: string, id: string): Promise<void> {
  if ((await sql.em.nativeDelete(Invitation, { id, schoolId, ...TO_STAFF })) === 0)
    throw notFound('Invitation');
}
