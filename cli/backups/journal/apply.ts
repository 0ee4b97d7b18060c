import { dayIn } from '#domain/days';
import { Enrolment } from '#platform/entities/roster';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { deleteSchoolAndStaff } from '#core/school/settings/delete-school';
import { eraseRecords } from '../../../api/src/operations/privacy/erase/erase-records.js';
import { applyToAccounts } from './apply-to-accounts.js';
import { applyToStaff } from './apply-to-staff.js';
import { due } from './due.js';

const END_LINKS =
  `update guardian_link l set status = case l.status when 'active' then 'ended' else 'declined' end,
     decided_at = (due.state ->> 'decided_at')::timestamptz
   from ${due('guardian_link')}
   where key = journal_key(l.id) and l.status in ('pending', 'active') and due.state ->> 'status' in ('declined', 'ended')` as const;

const CHANGES = [
  `update contact set email = due.state ->> 'email', phone = due.state ->> 'phone'
   from ${due('contact')} where key = journal_key(contact.id) and due.state is not null`,

  // A contact through which a parent is still linked was replaced by one that the backup lacks.
  `update student_contact sc set removed_at = (due.state ->> 'removed_at')::timestamptz, kind = due.state ->> 'kind'
   from ${due('student_contact')}
   where key = journal_key(sc.student_id, sc.contact_id) and not exists (
     select from guardian_link
     where (student_id, contact_id) = (sc.student_id, sc.contact_id) and status = 'active')`,

  `update school set approved_at = null, rejected_at = (due.state ->> 'rejected_at')::timestamptz
   from ${due('school')} where key = journal_key(school.id) and due.state ->> 'rejected_at' is not null`,

  `delete from session using push_subscription push, ${due('push_subscription')}
   where key = journal_key(push.id) and session.id = push.session_id`,

  `update account set alert_choices = due.state from ${due('alert_choices')} where key = journal_key(id)`,

  `delete from unsubscription using ${due('unsubscription')}
   where key = address_hash || ' ' || mailing and due.state is null`,

  `insert into unsubscription (address_hash, mailing, created_at)
   select split_part(key, ' ', 1), split_part(key, ' ', 2), (state ->> 'created_at')::timestamptz
   from ${due('unsubscription')} where state is not null on conflict do nothing`,

  `with recorded as (
     insert into access_record
     select entry.* from ${due('access_record')}, jsonb_populate_record(null::access_record, due.state) entry
     where school_id in (select id from school)
     on conflict do nothing returning *)
   insert into erasure (id, school_id, erased_by, erased_at)
   select r.id, school_id, coalesce(account.name, '—'), at
   from recorded r left join account on account.id = r.account_id where action = 'erase-pupil'`,
] as const;

/**
 * Makes again the changes that the journal has recorded since the backup.
 * Gives notes for the operator. To guard another kind of change,
 * journal it (see `writeJournal`), and add its statement here.
 */
export async function applyJournal(tx: Tx): Promise<{ entries: number; notes: string[] }> {
  // The journal already knows all of this, and may know more than this backup has room for.
  await tx.query(`select set_config('haazir.applying_journal', 'on', true)`, []);
  // In this order, since a contact follows an account only while the two are linked.
  await tx.query(END_LINKS, []);
  await applyToAccounts(tx);
  for (const statement of CHANGES) await tx.query(statement, []);
  const notes = await applyToStaff(tx);
  await erasePupils(tx);
  const removed = await tx.query(
    `select id from school, ${due('school')} where key = journal_key(id) and due.state is null`,
    [],
  );
  for (const { id } of removed) await deleteSchoolAndStaff(tx, id);
  const applied = await tx.query(
    'update journal set applied = true where not applied returning 1',
    [],
  );
  return { entries: applied.length, notes };
}

async function erasePupils(tx: Tx): Promise<void> {
  const students = await tx.query(
    `select id, name, school_id from student, ${due('student')} where key = journal_key(id)`,
    [],
  );
  for (const student of students) {
    const school = await tx.em.findOneOrFail(School, student.schoolId);
    const enrolments = await tx.em.find(Enrolment, { studentId: student.id });
    await eraseRecords(tx, { student, school, enrolments, today: dayIn(tx.now, school.timeZone) });
  }
}
