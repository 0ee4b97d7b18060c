import { ForeignKeyConstraintViolationException } from '@mikro-orm/postgresql';
import { NOTICE_OPEN_MS } from '#domain/circulars';
import { MailToken, type TokenPurpose } from '#platform/entities/accounts';
import { newToken } from '#platform/secrets';
import type { Sql } from '#platform/sql';

const HOUR_MS = 3_600_000;

export const TOKEN_LIFE_MS: Record<TokenPurpose, number> = {
  'confirm-email': 24 * HOUR_MS,
  'change-email': 24 * HOUR_MS,
  'reset-password': HOUR_MS,
  reauthenticate: HOUR_MS / 4,
  reply: 24 * HOUR_MS,
  circular: NOTICE_OPEN_MS,
  invitation: 30 * 24 * HOUR_MS,
};

/** A token's purpose, and what it is for. */
export interface TokenRequest {
  purpose: TokenPurpose;
  address?: string;
  accountId?: string;
  sessionId?: string;
  invitationId?: string;
  issueId?: string;
  circularId?: string;
  contactId?: string;
}

/** Stores the hash and gives the token, or null if its subject no longer exists. */
export async function mintToken(
  sql: Sql,
  request: TokenRequest,
  { token, hash } = newToken(),
): Promise<string | null> {
  const expiresAt = new Date(sql.now.getTime() + TOKEN_LIFE_MS[request.purpose]);
  try {
    await sql.em.insert(MailToken, { ...request, hash, expiresAt });
    return token;
  } catch (error) {
    if (error instanceof ForeignKeyConstraintViolationException) return null;
    throw error;
  }
}

/** For invitations that are printed on slips. Each is given as its id and its token's hash. */
export async function storeSlipTokens(
  { em }: Sql,
  slips: { id: string; hash: string }[],
  expiresAt: Date,
): Promise<void> {
  const shared = { purpose: 'invitation' as const, expiresAt };
  await em.insertMany(
    MailToken,
    slips.map(({ id, hash }) => ({ ...shared, hash, invitationId: id })),
  );
}

/** One pupil's contact has a new record, and the reply links already sent must go on working. */
export async function moveReplyTokens(
  sql: Sql,
  studentId: string,
  fromContactId: string,
  toContactId: string,
): Promise<void> {
  await sql.query(
    `update mail_token set contact_id = $3
     where contact_id = $2 and issue_id in (select id from issue where student_id = $1)`,
    [studentId, fromContactId, toContactId],
  );
}
