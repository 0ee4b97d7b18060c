import { ForeignKeyConstraintViolationException } from '@mikro-orm/postgresql';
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
  invitation: 30 * 24 * HOUR_MS,
};

interface Subject {
  address?: string;
  accountId?: string;
  sessionId?: string;
  invitationId?: string;
  issueId?: string;
  contactId?: string;
}

/** Stores the hash and gives the token, or null if its subject no longer exists. */
export async function mintToken(
  sql: Sql,
  purpose: TokenPurpose,
  { address, accountId, sessionId, invitationId, issueId, contactId }: Subject,
  { token, hash } = newToken(),
): Promise<string | null> {
  const expiresAt = new Date(sql.now.getTime() + TOKEN_LIFE_MS[purpose]);
  try {
    await sql.em.insert(MailToken, {
      hash,
      purpose,
      address,
      accountId,
      sessionId,
      invitationId,
      issueId,
      contactId,
      expiresAt,
    });
    return token;
  } catch (error) {
    if (error instanceof ForeignKeyConstraintViolationException) return null;
    throw error;
  }
}
