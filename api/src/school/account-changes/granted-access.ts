import type { GrantedAccess, KeptAccess } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import type { Sql, Tx } from '#platform/sql';
import { keepInvitations } from '#core/school/invitations/void-invitations';
import { Problem } from '../../http/problem.js';
import { removeLink } from '../families/decide-link.js';
import { keepUnlinkedContacts, UNLINKED } from '../families/save-contacts.js';
import { unprovenHeadships } from '../sign-up/unproven-head.js';
import { removeStaff } from '../staff/manage-staff.js';

/** Whoever has a way into a school of an unproven head, who may be a stranger. Null if nobody. */
export async function grantedAccess(sql: Sql, accountId: string): Promise<GrantedAccess | null> {
  const lists = [];
  for (const { schoolId } of await unprovenHeadships(sql, accountId))
    lists.push(await listAccess(sql, schoolId));
  const found = lists.filter((each) => each !== null);
  if (found.length === 0) return null;
  return {
    // Someone who is on the staff of two of them is kept in both, or in neither.
    staff: [
      ...new Map(found.flatMap(({ staff }) => staff).map((each) => [each.id, each])).values(),
    ],
    links: found.flatMap(({ links }) => links),
    contacts: found.flatMap(({ contacts }) => contacts),
    familyInvitations: found.reduce((sum, each) => sum + each.familyInvitations, 0),
  };
}

async function listAccess(sql: Sql, schoolId: string): Promise<GrantedAccess | null> {
  const staff = await sql.query(
    `select a.id, a.name, a.email, a.unproven is null as email_proven, role, false as invited
     from staff join account a on a.id = account_id where school_id = $1 and role <> 'head'
     union all
     select id, name, email, true, role, true
     from invitation where school_id = $1 and role is not null and name is not null
       and expires_at > $2
     order by invited, name, id`,
    [schoolId, sql.now],
  );
  const links = await sql.query(
    `select l.id, a.name, a.email, a.unproven is null as email_proven, student.name as pupil,
       (select phone from contact where id = l.contact_id) as roster_phone
     from guardian_link l join account a on a.id = l.account_id join student on student.id = l.student_id
     where l.school_id = $1 and l.status = 'active' order by a.name, l.id`,
    [schoolId],
  );
  const contacts = await sql.query(
    `select c.id, c.name, concat_ws(', ', c.email, c.phone) as "addresses!",
       string_agg(student.name, ', ' order by student.name) as pupils
     from student_contact tie join student on student.id = tie.student_id, contact c
     where ${UNLINKED} group by c.id order by pupils, c.id`,
    [schoolId],
  );
  const { length: familyInvitations } = await sql.query(
    'select from invitation where school_id = $1 and role is null and expires_at > $2',
    [schoolId, sql.now],
  );
  return staff.length + links.length + contacts.length + familyInvitations > 0
    ? { staff, links, contacts, familyInvitations }
    : null;
}

/** The address's owner chooses who stays: those people may be a stranger's, or the head's own staff. */
export async function keepOnly(tx: Tx, accountId: string, keep?: KeptAccess): Promise<void> {
  for (const head of await unprovenHeadships(tx, accountId)) await keepOnlyIn(tx, head, keep);
}

async function keepOnlyIn(
  tx: Tx,
  head: { accountId: string; schoolId: string },
  keep?: KeptAccess,
): Promise<void> {
  if (!keep && (await listAccess(tx, head.schoolId))) {
    throw new Problem(
      'unconfirmed',
      t('Other people have access to this school. Open the link again, and choose whom to keep.'),
    );
  }
  const kept = new Set(keep?.ids);
  // Invitations go first, so that someone who is accepting one just now is found below.
  await keepInvitations(tx, head.schoolId, [...kept], keep?.familyInvitations ?? false);
  const { staff = [], links = [] } = (await listAccess(tx, head.schoolId)) ?? {};
  for (const { id, invited } of staff)
    if (!invited && !kept.has(id)) await removeStaff(tx, head, id);
  for (const { id } of links) if (!kept.has(id)) await removeLink(tx, head, id);
  await keepUnlinkedContacts(tx, head.schoolId, [...kept]);
}
