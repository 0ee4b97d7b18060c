import type { TokenPurpose } from '#platform/entities/accounts';
import { hashToken } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { fieldProblem } from '../../http/problem.js';

interface Spent {
  accountId: string;
  sessionId: string | null;
  address: string;
}

/** People retype tokens, so spaces, dashes and letter case make no difference. */
export function hashOfTyped(token: string): string {
  return hashToken(token.replace(/[^a-z\d]/gi, '').toLowerCase());
}

/** SQL: token `t` is unspent and unexpired at `$2`, and its address is still that of account `a`. */
export const IS_OPEN = `t.spent_at is null and t.expires_at > $2
  and t.address = case t.purpose when 'change-email' then a.pending_email else a.email end`;

/** A token works once, and only for its purpose. */
export async function spendToken(
  tx: Tx,
  purpose: TokenPurpose,
  token: string,
  whenInvalid: string,
): Promise<Spent> {
  const [spent] = await tx.query(
    `update mail_token t set spent_at = $2 from account a
     where t.hash = $1 and t.purpose = $3 and a.id = t.account_id and ${IS_OPEN}
     returning a.id as account_id, t.session_id, t.address as "address!"`,
    [hashOfTyped(token), tx.now, purpose],
  );
  if (!spent) throw fieldProblem('invalid-token', 'token', whenInvalid);
  return spent;
}
