import type { Mailing } from '#domain/messages/mailings';
import { Unsubscription } from '#platform/entities/channels';
import { hashToken } from '#platform/secrets';
import type { Sql } from '#platform/sql';

// Kept by address, since most guardians have no account, and as a hash, so that the wish outlives
// the contact without the address doing so.
const hashOf = (address: string): string => hashToken(address.toLowerCase());

export async function stoppedMailings({ em }: Sql, address: string): Promise<Mailing[]> {
  const rows = await em.find(Unsubscription, { addressHash: hashOf(address) });
  return rows.map(({ mailing }) => mailing);
}

export async function stopMailing(sql: Sql, address: string, mailing: Mailing): Promise<void> {
  await sql.query(
    'insert into unsubscription (address_hash, mailing, created_at) values ($1, $2, $3) on conflict do nothing',
    [hashOf(address), mailing, sql.now],
  );
}

export async function resumeMailings(
  sql: Sql,
  address: string,
  mailings: Mailing[],
): Promise<void> {
  await sql.query('delete from unsubscription where address_hash = $1 and mailing = any($2)', [
    hashOf(address),
    mailings,
  ]);
}
