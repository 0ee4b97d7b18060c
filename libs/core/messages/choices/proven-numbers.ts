import type { Sql } from '#platform/sql';

// Anyone can type any number into an account. To agree to WhatsApp for a number, or to learn whether
// it has agreed, it must be the account's verified mobile, or an approved school's record of them.

/**
 * SQL: the contact of link `link` has that number from its school. A contact that the link itself
 * added follows what is typed into the account, until the office gives it another number.
 */
export const schoolGave = <Link extends string, Number extends string>(
  link: Link,
  number: Number,
) =>
  `exists (
    select from contact listed join school lister on lister.id = listed.school_id
    where listed.id = ${link}.contact_id and listed.phone = ${number} and lister.approved_at is not null
      and (${link}.gave is distinct from 'contact' or listed.phone is distinct from (
        select phone from account where id = ${link}.account_id)))` as const;

/** SQL: the number is known to be that account's. Give both with their table's name. */
export const isProven = <Number extends string, Id extends string>(number: Number, accountId: Id) =>
  `(exists (select from account holder where holder.id = ${accountId} and holder.mobile = ${number})
    or exists (
      select from guardian_link held
      where held.account_id = ${accountId} and held.status = 'active' and ${schoolGave('held', number)}))` as const;

interface Claim {
  number: string;
  /** With no account, the number is the school's own record. */
  accountId: string | null;
}

/** The numbers that are known to belong to at least one of those who claim them. */
export async function provenAmong(sql: Sql, claims: Claim[]): Promise<Set<string>> {
  if (claims.length === 0) return new Set();
  const rows = await sql.query(
    `select claim.number as "number!" from unnest($1::text[], $2::uuid[]) as claim(number, account_id)
     where claim.account_id is null or ${isProven('claim.number', 'claim.account_id')}`,
    [claims.map(({ number }) => number), claims.map(({ accountId }) => accountId)],
  );
  return new Set(rows.map(({ number }) => number));
}
