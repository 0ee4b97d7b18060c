import { isRegisterNotice } from '#domain/messages/register-notices';
import { subjectPath } from '#domain/messages/subject-path';
import type { Delivery } from '#platform/entities/messages';
import { newShortToken } from '#platform/secrets';
import type { Sql } from '#platform/sql';
import { mintToken } from '#core/messages/tokens/mint-token';
import { accountLetter } from './account-letters.js';
import { issueLetter } from './issue-letters.js';
import { type Draft, leadingTo, type Letter } from './letter.js';
import { linkLetter } from './link-letters.js';
import { morningLetter } from './morning-letters.js';
import { providerLetter } from './provider-letter.js';
import { pupilLetter } from './pupil-letters.js';
import { registerLetter } from './register-letters.js';
import { schoolLetter } from './school-letters.js';
import { summaryLetter } from './summary-letters.js';

/**
 * Tokens are made here, as the message goes, so that none is ever stored or queued. Gives null if
 * what the token is for has gone meanwhile.
 */
export async function writeLetter(
  sql: Sql,
  delivery: Delivery,
  address: string,
): Promise<Letter | null> {
  const draft = await draftOf(sql, delivery, address);
  return draft && leadingTo(subjectPath(delivery.content, delivery), draft);
}

async function draftOf(sql: Sql, delivery: Delivery, address: string): Promise<Draft | null> {
  const { content: notice, issueId, contactId } = delivery;
  if (notice.type === 'provider-fault') return providerLetter(notice);
  if ('side' in notice) {
    return issueLetter(
      notice,
      issueId && contactId
        ? await mintToken(
            sql,
            'reply',
            { address, issueId, contactId },
            delivery.channel === 'sms' ? newShortToken() : undefined,
          )
        : null,
    );
  }
  if (isRegisterNotice(notice)) return registerLetter(notice);
  if (notice.type === 'summary' || notice.type === 'summary-clear' || notice.type === 'holds')
    return summaryLetter(notice);
  if ('studentId' in notice) return pupilLetter(notice);
  if ('date' in notice) return morningLetter(notice);
  if ('parent' in notice) return linkLetter(notice);

  let token: string | null = '';
  if ('accountId' in notice)
    token = await mintToken(sql, notice.type, {
      accountId: notice.accountId,
      sessionId: notice.type === 'reauthenticate' ? notice.sessionId : undefined,
      address,
    });
  if ('invitationId' in notice)
    token = await mintToken(sql, 'invitation', { invitationId: notice.invitationId, address });
  if (token === null) return null;
  return 'school' in notice ? schoolLetter(notice, address, token) : accountLetter(notice, token);
}
