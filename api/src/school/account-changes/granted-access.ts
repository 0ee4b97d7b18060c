import type { GrantedAccess, KeptAccess } from '#contracts/accounts/accounts';
import { t } from '#domain/language';
import { Invitation } from '#platform/entities/accounts';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { removeLink } from '../families/decide-link.js';
import { Problem } from '../../http/problem.js';
import { removeStaff } from '../staff/manage-staff.js';

interface Head {
  accountId: string;
  schoolId: string;
}

/** SQL: the ties of school `$1` by which a contact `c` hears of a pupil without a parent's link. */
const UNLINKED = `tie.school_id = $1 and c.id = tie.contact_id and tie.removed_at is null
  and coalesce(c.email, c.phone) is not null and not exists (
    select from guardian_link l
    where (l.student_id, l.contact_id, l.status) = (tie.student_id, c.id, 'active'))`;

async function unprovenHead(sql: Sql, accountId: string): Promise<Head | undefined> {
  const [head] = await sql.query(
    `select account_id, school_id from staff join account on account.id = account_id
     where account_id = $1 and role = 'head' and unproven is not null`,
    [accountId],
  );
  return head;
}

/** Whoever has a way into the school of an unproven head, who may be a stranger. Null if nobody. */
export async function grantedAccess(sql: Sql, accountId: string): Promise<GrantedAccess | null> {
  const head = await unprovenHead(sql, accountId);
  return head ? listAccess(sql, head) : null;
}

async function listAccess(sql: Sql, { schoolId }: Head): Promise<GrantedAccess | null> {
  const staff = await sql.query(
    `select a.id, a.name, a.email, a.unproven is null as email_proven, role, false as invited
     from staff join account a on a.id = account_id where school_id = $1 and role <> 'head'
     union all
     select id, name, email, true, role, true
     from invitation where school_id = $1 and role is not null and name is not null and email is not null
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

/** To keep them all could keep a stranger in, and to remove them all could cost a head their staff. */
export async function keepOnly(tx: Tx, accountId: string, keep?: KeptAccess): Promise<void> {
  const head = await unprovenHead(tx, accountId);
  if (!head) return;
  if (!keep && (await listAccess(tx, head))) {
    throw new Problem(
      'unconfirmed',
      t('Other people have access to this school. Open the link again, and choose whom to keep.'),
    );
  }
  const kept = new Set(keep?.ids);
  // Invitations go first, so that someone who is accepting one just now is found below.
  await tx.query(
    `delete from invitation
     where school_id = $1 and case when role is null then not $3 else id <> all($2) end`,
    [head.schoolId, [...kept], keep?.familyInvitations ?? false],
  );
  const { staff = [], links = [] } = (await listAccess(tx, head)) ?? {};
  for (const { id, invited } of staff)
    if (!invited && !kept.has(id)) await removeStaff(tx, head, id);
  for (const { id } of links) if (!kept.has(id)) await removeLink(tx, head, id);
  const dropped = await tx.query(
    `update student_contact tie set removed_at = $3 from contact c
     where ${UNLINKED} and c.id <> all($2) returning tie.student_id, c.email`,
    [head.schoolId, [...kept], tx.now],
  );
  for (const { studentId, email } of dropped)
    if (email) await tx.em.nativeDelete(Invitation, { studentId, email });
  if (dropped.length > 0) announce(tx, head.schoolId, { stale: [{ key: 'roster' }] });
}
