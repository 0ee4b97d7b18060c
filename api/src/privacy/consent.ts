import type { Consents } from '#contracts/privacy';
import { type Language, language } from '#domain/language';
import { NOTICE_VERSION } from '#domain/privacy';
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

export async function readConsents(sql: Sql, accountId: string): Promise<Consents> {
  const rows = await sql.query<{ noticeVersion: number; language: Language; givenAt: Date }>(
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
