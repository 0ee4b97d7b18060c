import type { OptInStanding, OptInWay } from '#domain/messages/channels';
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

/** SQL: the key of a number's row. */
export const hashOfNumber = <Number extends string>(number: Number) =>
  `encode(sha256(convert_to(${number}, 'UTF8')), 'hex')` as const;

/** Takes back what a person has agreed to from their own account. */
export async function withdrawOwnOptIns(sql: Sql, accountId: string): Promise<void> {
  await sql.query(
    `delete from whatsapp_opt_in
     where account_id = $1 and how in ('tick', 'sign-in') and stopped_at is null`,
    [accountId],
  );
}

/** The same, for one number that has left the account. */
export async function withdrawOwnOptInOf(
  sql: Sql,
  accountId: string,
  number: string,
): Promise<void> {
  await sql.query(
    `delete from whatsapp_opt_in
     where account_id = $1 and number_hash = $2 and how in ('tick', 'sign-in')`,
    [accountId, hashToken(number)],
  );
}

/** For a number that has a new owner, who has agreed to nothing. A STOP stands. */
export async function withdrawOptInOf(sql: Sql, number: string): Promise<void> {
  await sql.query('delete from whatsapp_opt_in where number_hash = $1 and stopped_at is null', [
    hashToken(number),
  ]);
}

/** Takes back what was given to that school, on paper or by its link. Gives how many. */
export async function withdrawSchoolOptIns(
  sql: Sql,
  schoolId: string,
  numbers: string[],
): Promise<number> {
  const removed = await sql.query(
    'delete from whatsapp_opt_in where school_id = $1 and number_hash = any($2) returning how',
    [schoolId, numbers.map(hashToken)],
  );
  return removed.length;
}

/** A STOP is nobody's but the phone's, so it names no school or account that could take it along. */
export async function recordStop(sql: Sql, number: string): Promise<void> {
  await sql.query(
    `insert into whatsapp_opt_in (number_hash, stopped_at) values ($1, $2)
     on conflict (number_hash) do update set stopped_at = coalesce(whatsapp_opt_in.stopped_at, $2),
       how = null, given_at = null, account_id = null, contact_id = null, school_id = null`,
    [hashToken(number), sql.now],
  );
}

export async function recordStart(sql: Sql, number: string): Promise<void> {
  await sql.query(
    `insert into whatsapp_opt_in (number_hash, how, given_at) values ($1, 'start', $2)
     on conflict (number_hash) do update set stopped_at = null, how = 'start', given_at = $2
       where whatsapp_opt_in.stopped_at is not null`,
    [hashToken(number), sql.now],
  );
}

export async function standingsOf(sql: Sql, numbers: string[]): Promise<OptInStanding[]> {
  const rows = await sql.query(
    `select case when stopped_at is not null then 'stopped' when given_at is not null then 'agreed'
       else 'not-asked' end as standing
     from unnest($1::text[]) with ordinality as asked(number_hash, n)
     left join whatsapp_opt_in using (number_hash) order by n`,
    [numbers.map(hashToken)],
  );
  return rows.map(({ standing }) => standing);
}

/** For the demo's own numbers alone, since it forgets a STOP too. */
export async function forgetOptIns(sql: Sql, numbers: string[]): Promise<void> {
  await sql.query('delete from whatsapp_opt_in where number_hash = any($1)', [
    numbers.map(hashToken),
  ]);
}
