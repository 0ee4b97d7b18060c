import { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';
import { deviceMayRead } from './device-may-read.js';
import type { Recipient } from './recipients.js';
import { addressesOf } from './routes.js';

type Holder = Pick<Recipient, 'address' | 'phone' | 'ownPhone' | 'accountId'> & {
  isMeant: boolean;
};

/**
 * A school's message is for a person, whose address may have changed while it was queued. Stores and
 * gives the address to send it to, or gives null if that person may not have it or cannot be reached.
 */
export async function readdress(sql: Sql, delivery: Delivery): Promise<string | null> {
  const { id, schoolId, channel, address = null, contactId, accountId } = delivery;
  if (!address || !schoolId || !(contactId ?? accountId)) return address;

  const holders = await (contactId ? contactsBehind : accountBehind)(sql, delivery);
  if (channel === 'push') {
    const isTheirs = !accountId || holders.some((each) => each.accountId === accountId);
    return isTheirs && (await deviceMayRead(sql, delivery)) ? address : null;
  }
  if (holders.some((each) => addressesOf(each)[channel].includes(address))) return address;

  const current = holders.flatMap((each) => (each.isMeant ? addressesOf(each)[channel] : []));
  // Of someone's two numbers, the one that did not change has its own copy.
  const copies = await sql.em.find(Delivery, {
    issueId: delivery.issueId ?? null,
    createdAt: delivery.createdAt,
    content: { type: delivery.content.type },
    address: current,
    ...(contactId ? { contactId } : { accountId }),
  });
  const moved = current.find((each) => !copies.some((copy) => copy.address === each)) ?? current[0];
  if (!moved) return null;
  await sql.em.nativeUpdate(Delivery, id, { address: moved });
  delivery.address = moved;
  return moved;
}

/** Today's contacts of the pupils whom the message is about. */
function contactsBehind(sql: Sql, { contactId, issueId, about }: Delivery): Promise<Holder[]> {
  return sql.query(
    `select address, phone, own_phone, account_id, coalesce(contact_id = $1, false) as is_meant
     from reachable_contact
     where student_id = any(coalesce(
       (select array[student_id] from issue where id = $2),
       nullif($3::uuid[], '{}'),
       array(select student_id from student_contact where contact_id = $1)))`,
    [contactId, issueId, about],
  );
}

/** Nobody, if it is for a member of staff who has since been removed. */
function accountBehind(sql: Sql, { accountId, schoolId, side }: Delivery): Promise<Holder[]> {
  return sql.query(
    `select email as address, phone, id as account_id, true as is_meant from account
     where id = $1 and ($3 or exists (select from staff where account_id = $1 and school_id = $2))`,
    [accountId, schoolId, side !== 'school'],
  );
}
