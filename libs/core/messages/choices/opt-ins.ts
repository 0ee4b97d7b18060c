import type { OptInWay } from '#domain/messages/channels';
import { hashToken } from '#platform/secrets';
import type { Sql } from '#platform/sql';

// WhatsApp may be sent only to a number whose holder has agreed. That is kept by number, since most
// guardians have no account, and as a hash, so that a STOP outlives the contact.

export interface OptIn {
  how: OptInWay;
  /** Who agreed, or the member of the office who recorded it. */
  accountId?: string | null;
  contactId?: string;
  schoolId?: string;
}

/** Those of the numbers that WhatsApp may be sent to. */
export async function optedIn(sql: Sql, numbers: string[]): Promise<Set<string>> {
  if (!sql.paid.whatsapp || numbers.length === 0) return new Set();
  const rows = await sql.query(
    `select number as "number!" from unnest($1::text[], $2::text[]) as asked(number, number_hash)
     join whatsapp_opt_in using (number_hash) where given_at is not null and stopped_at is null`,
    [numbers, numbers.map(hashToken)],
  );
  return new Set(rows.map(({ number }) => number));
}

/**
 * Gives how many numbers are new. The first record of a number stands, and so does a STOP, which only
 * START from that phone undoes.
 */
export async function recordOptIn(sql: Sql, numbers: string[], optIn: OptIn): Promise<number> {
  const { how, accountId, contactId, schoolId } = optIn;
  const added = await sql.query(
    `insert into whatsapp_opt_in (number_hash, how, given_at, account_id, contact_id, school_id)
     select hash, $2, $3, $4, $5, $6 from unnest($1::text[]) hash order by hash
     on conflict do nothing returning number_hash`,
    [numbers.map(hashToken), how, sql.now, accountId, contactId, schoolId],
  );
  return added.length;
}
