import { isBarredPerson } from '#domain/school/bars';
import { Contact, StudentContact } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { due } from '#platform/upkeep';
import { readBars } from './read-bars.js';
import { moveBar } from './save-bars.js';
import { shutOutBarred } from './shut-out-barred.js';

/** Lifts and makes again the bars that the journal has. Gives the pupils of those that it made. */
export async function reapplyBars(tx: Tx): Promise<string[]> {
  await tx.query(
    `delete from bar using ${due('bar')} where key = journal_key(bar.id) and due.state is null`,
    [],
  );
  const made = await tx.query(
    `insert into bar (id, school_id, student_id, name, relation, addresses, account_ids, created_at)
     select b.id, b.school_id, student.id, b.name, b.relation, b.addresses, b.account_ids, b.created_at
     from ${due('bar')}, jsonb_populate_record(null::bar, due.state) b, student
     where student.school_id = b.school_id and journal_key(student.id) = due.state ->> 'pupil'
     on conflict (id) do update set name = excluded.name, relation = excluded.relation,
       addresses = excluded.addresses, account_ids = excluded.account_ids
     returning school_id, student_id`,
    [],
  );
  await tx.query(
    `update bar set contact_id = tie.contact_id from ${due('bar')}, student_contact tie
     where key = journal_key(bar.id) and bar.contact_id is null
       and (tie.student_id, tie.contact_id) = (bar.student_id, (due.state ->> 'contact_id')::uuid)
       and not exists (
         select from bar other where (other.student_id, other.contact_id) = (tie.student_id, tie.contact_id))`,
    [],
  );
  const pupils = new Map(made.map(({ studentId, schoolId }) => [studentId, schoolId]));
  for (const [studentId, schoolId] of pupils) {
    await findOlderContacts(tx, studentId);
    await shutOutBarred(tx, schoolId, studentId);
  }
  return [...pupils.keys()];
}

/** The contact that was barred may be newer than the backup, which has the adult under another id. */
async function findOlderContacts(tx: Tx, studentId: string): Promise<void> {
  const bars = await readBars(tx, [studentId]);
  const taken = new Set(bars.map(({ contactId }) => contactId));
  const ties = await tx.em.find(StudentContact, { studentId, removedAt: null });
  const contacts = await tx.em.find(Contact, { id: ties.map(({ contactId }) => contactId) });
  for (const bar of bars.filter(({ contactId }) => !contactId)) {
    const contact = contacts.find((each) => !taken.has(each.id) && isBarredPerson(bar, each));
    if (!contact) continue;
    taken.add(contact.id);
    await moveBar(tx, bar, contact.id);
  }
}
