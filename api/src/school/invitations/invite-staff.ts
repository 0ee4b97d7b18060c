import { randomUUID } from 'node:crypto';
import type { Page, PageQuery } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { StaffInvitationView } from '#contracts/school/staff';
import { Invitation } from '#platform/entities/accounts';
import { School } from '#platform/entities/schools';
import type { Sql, Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';
import { requireOwnClasses } from '../access/find-class.js';
import { addInvitations } from './invitation.js';
import { invitedAccount } from './invited-account.js';
import { refuseClassesOfGuard } from '../staff/manage-staff.js';

const TO_STAFF = { role: { $ne: null } };

export async function inviteStaff(
  tx: Tx,
  schoolId: string,
  invited: Parsed<'POST /staff-invitations', 'body'>,
): Promise<{ id: string }> {
  const { em } = tx;
  const { email, role, classIds } = invited;
  refuseClassesOfGuard(role, classIds);
  await requireOwnClasses(tx, schoolId, classIds, 'classIds');
  await invitedAccount(tx, schoolId, email);
  await em.nativeDelete(Invitation, { schoolId, email, ...TO_STAFF });
  const id = randomUUID();
  await addInvitations(tx, schoolId, [{ id, ...invited }]);
  const { name: school } = await em.findOneOrFail(School, schoolId);
  await queueMail(tx, [
    { address: email, content: { type: 'staff-invitation', school, role, invitationId: id } },
  ]);
  return { id };
}

export async function listInvitations(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<StaffInvitationView>> {
  const page = await readPage(
    sql,
    query,
    `select id, name as "name!", email as "email!", role, class_ids, created_at as sent_at, expires_at <= $2 as expired,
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
