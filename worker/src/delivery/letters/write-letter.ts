import type { Notice } from '#domain/notices';
import type { Sql } from '#platform/sql';
import { mintToken } from '#use-cases/messages/mint-token';
import { accountLetter } from './account-letters.js';
import { issueLetter } from './issue-letters.js';
import type { Letter } from './letter.js';
import { linkLetter } from './link-letters.js';
import { schoolLetter } from './school-letters.js';

/**
 * Tokens are made here, as the mail goes, so that none is ever stored or queued. Gives null if
 * what the token is for has gone meanwhile.
 */
export async function writeLetter(
  sql: Sql,
  notice: Notice,
  address: string,
): Promise<Letter | null> {
  if ('date' in notice) return issueLetter(notice);
  if ('parent' in notice) return linkLetter(notice);

  let token: string | null = '';
  if ('accountId' in notice) token = await mintToken(sql, notice.type, { ...notice, address });
  if ('invitationId' in notice) token = await mintToken(sql, 'invitation', { ...notice, address });
  if (token === null) return null;
  return 'school' in notice ? schoolLetter(notice, address, token) : accountLetter(notice, token);
}
