import { MailToken, type TokenPurpose } from '#platform/entities/accounts';
import { hashToken } from '#platform/secrets';
import type { Tx } from '#platform/sql';

/** People retype tokens, so spaces, dashes and letter case make no difference. */
export function hashOfTyped(token: string): string {
  return hashToken(token.replace(/[^a-z\d]/gi, '').toLowerCase());
}

/** SQL: token `t` is unspent and unexpired at `$2`, and its address is still that of account `a`. */
export const IS_OPEN = `t.spent_at is null and t.expires_at > $2
  and t.address = case t.purpose when 'change-email' then a.pending_email else a.email end`;

/** An account's token works once, and only for its purpose. Gives nothing if it does not work. */
export async function spendAccountToken(
  tx: Tx,
  purpose: TokenPurpose,
  token: string,
): Promise<{ accountId: string; sessionId: string | null; address: string } | undefined> {
  const [spent] = await tx.query(
    `update mail_token t set spent_at = $2 from account a
     where t.hash = $1 and t.purpose = $3 and a.id = t.account_id and ${IS_OPEN}
     returning a.id as account_id, t.session_id, t.address as "address!"`,
    [hashOfTyped(token), tx.now, purpose],
  );
  return spent;
}

/** They outlive the invitation, so that their links can say that it has been used. */
export async function spendInvitationTokens({ em, now }: Tx, invitationId: string): Promise<void> {
  await em.nativeUpdate(MailToken, { invitationId }, { invitationId: null, spentAt: now });
}

/** The links that were mailed to an account stop working: all of them, or those of one purpose. */
export async function dropUnspentTokens(
  { em }: Tx,
  accountId: string,
  purpose?: TokenPurpose,
): Promise<void> {
  await em.nativeDelete(MailToken, { accountId, spentAt: null, ...(purpose && { purpose }) });
}
