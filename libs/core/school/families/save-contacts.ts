import { queryInBatches, replanAfter } from '#platform/batches';
import { type Contact, GuardianLink, type StudentContact } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';

// For an import or the demo. The caller has checked what it gives.

/** Adds each contact, or replaces the details of the one with that id. */
export async function storeContacts(
  tx: Tx,
  schoolId: string,
  contacts: Pick<Contact, 'id' | 'name' | 'phone' | 'email'>[],
): Promise<void> {
  await queryInBatches(
    tx,
    schoolId,
    contacts,
    ({ id, name, phone, email }) => ({ id, name, phone, email }),
    `insert into contact (school_id, id, name, phone, email)
     select $1, r.* from jsonb_to_recordset($2) as r(id uuid, name text, phone text, email text)
     on conflict (id) do update set name = excluded.name, phone = excluded.phone, email = excluded.email`,
  );
  await replanAfter(tx, contacts.length, 'contact');
}

export async function setContactLanguages(
  tx: Tx,
  contacts: Pick<Contact, 'id' | 'language'>[],
): Promise<void> {
  await tx.query(
    `update contact set language = r.language
     from unnest($1::uuid[], $2::text[]) as r(id, language)
     where contact.id = r.id and contact.language is distinct from r.language`,
    [contacts.map(({ id }) => id), contacts.map(({ language }) => language)],
  );
}

export async function tieContacts(
  tx: Tx,
  schoolId: string,
  ties: Pick<StudentContact, 'kind' | 'studentId' | 'contactId' | 'position'>[],
): Promise<void> {
  await queryInBatches(
    tx,
    schoolId,
    ties,
    (tie) => tie,
    `insert into student_contact (school_id, kind, student_id, contact_id, position)
     select $1, r.* from jsonb_to_recordset($2) as r(kind text, "studentId" uuid, "contactId" uuid, position int)`,
  );
}

/** A link that nobody has to approve, and of which nobody is told. */
export async function addActiveLink(
  { em, now }: Tx,
  link: Pick<
    GuardianLink,
    'id' | 'schoolId' | 'accountId' | 'typedName' | 'typedClassId' | 'studentId' | 'contactId'
  >,
): Promise<void> {
  await em.insert(GuardianLink, { ...link, status: 'active', createdAt: now, decidedAt: now });
}
