import { randomUUID } from 'node:crypto';
import { t } from '#domain/language';
import { Bar } from '#platform/entities/custody';
import type { Contact } from '#platform/entities/roster';
import type { Tx } from '#platform/sql';
import { announceCustody } from '../custody/announce-custody.js';
import type { StoredBar } from './read-bars.js';
import { shutOutBarred } from './shut-out-barred.js';

// The caller has checked that the pupil is theirs, and calls `enforceBars` afterwards.

export type PupilKey = Pick<StoredBar, 'schoolId' | 'studentId'>;
type Details = Pick<StoredBar, 'name' | 'relation' | 'addresses'>;

export async function addBar(
  tx: Tx,
  { schoolId, studentId }: PupilKey,
  adult: Details & { contactId?: string },
): Promise<string> {
  const id = randomUUID();
  const addresses = [...new Set(adult.addresses)];
  await tx.em.insert(Bar, { ...adult, id, schoolId, studentId, addresses, createdAt: tx.now });
  await shutOutBarred(tx, schoolId, studentId);
  return id;
}

export function barContact(
  tx: Tx,
  pupil: PupilKey,
  { id: contactId, name, phone, email }: Pick<Contact, 'id' | 'name' | 'phone' | 'email'>,
): Promise<string> {
  return addBar(tx, pupil, {
    contactId,
    name: name ?? email ?? phone ?? t('A guardian'),
    relation: null,
    addresses: [email, phone].flatMap((address) => address ?? []),
  });
}

/** The adult has come onto the pupil's contacts, or come back under a new record. */
export async function moveBar(tx: Tx, bar: StoredBar, contactId: string): Promise<void> {
  await tx.em.nativeUpdate(Bar, bar.id, { contactId });
  await shutOutBarred(tx, bar.schoolId, bar.studentId);
}

/** An address that is taken off a bar is somebody else's, and so is the account that has it. */
export async function editBar(tx: Tx, bar: StoredBar, details: Details): Promise<void> {
  const released = bar.addresses.filter((address) => !details.addresses.includes(address));
  await tx.query(
    `update bar set name = $2, relation = $3, addresses = $4,
       account_ids = array(
         select unnest(account_ids) except select id from account where email = any($5) or mobile = any($5))
     where id = $1`,
    [bar.id, details.name, details.relation, [...new Set(details.addresses)], released],
  );
  await shutOutBarred(tx, bar.schoolId, bar.studentId);
}

/** A contact gets messages again. A link that the bar ended has to be asked for afresh. */
export async function liftBar(tx: Tx, { id, schoolId, studentId }: StoredBar): Promise<void> {
  await tx.em.nativeDelete(Bar, id);
  await announceCustody(tx, schoolId, [studentId]);
}

/** An account that verifies a barred number stays barred after it has given the number up. */
export async function barAccountOfNumber(tx: Tx, accountId: string, mobile: string): Promise<void> {
  await tx.query(
    `update bar set account_ids = account_ids || $1::uuid
     where $2 = any(addresses) and $1 <> all(account_ids)`,
    [accountId, mobile],
  );
}
