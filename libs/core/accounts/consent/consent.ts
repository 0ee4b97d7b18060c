import type { Consents } from '#contracts/accounts/own-account';
import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { language } from '#domain/language';
import type { Sql } from '#platform/sql';

export async function recordConsent(
  sql: Sql,
  accountId: string,
  noticeVersion: number,
): Promise<void> {
  await sql.query(
    `insert into consent (account_id, notice_version, language, given_at)
     values ($1, $2, $3, $4) on conflict do nothing`,
    [accountId, noticeVersion, language(), sql.now],
  );
}

/** For an account, or its parent's role, that is about to go: keeps when it agreed, and when that ended. */
export async function withdrawConsent(sql: Sql, accountId: string): Promise<void> {
  await sql.query(
    `insert into withdrawn_consent
       (id, account_id, school_id, contact_id, notice_version, language, given_at, withdrawn_at)
     select gen_random_uuid(), account_id, school_id, contact_id, notice_version, language, given_at, $2
     from consent left join (
       select distinct on (school_id) school_id, contact_id from guardian_link
       where account_id = $1 order by school_id, contact_id) l on true
     where account_id = $1`,
    [accountId, sql.now],
  );
}

export async function readConsents(sql: Sql, accountId: string): Promise<Consents> {
  const rows = await sql.query(
    `select notice_version, language, given_at from consent
     where account_id = $1 order by notice_version desc`,
    [accountId],
  );
  return {
    noticeVersion: NOTICE_VERSION,
    agreed: rows.some(({ noticeVersion }) => noticeVersion === NOTICE_VERSION),
    items: rows.map((row) => ({ ...row, givenAt: row.givenAt.toISOString() })),
  };
}

/** For a consent that has been withdrawn, or was given at a sign-up that a stranger may have typed. */
export async function forgetConsent(sql: Sql, accountId: string): Promise<void> {
  await sql.query('delete from consent where account_id = $1', [accountId]);
}
