import type { TokenPurpose } from '#platform/entities/accounts';
import { hashToken } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { fieldProblem } from '../http/problem.js';

interface Spent {
  accountId: string;
  sessionId: string | null;
  address: string;
}

/** People retype tokens, so spaces, dashes and letter case make no difference. */
export function hashOfTyped(token: string): string {
  return hashToken(token.replace(/[^a-z\d]/gi, '').toLowerCase());
}

/** A token works once, for its purpose, until it expires, and while its address is the account's. */
export async function spendToken(
  tx: Tx,
  purpose: TokenPurpose,
  token: string,
  whenInvalid: string,
): Promise<Spent> {
  const [spent] = await tx.query<Spent>(
    `delete from mail_token t using account a
     where t.hash = $1 and t.purpose = $2 and t.expires_at > $3 and a.id = t.account_id
       and t.address = case t.purpose when 'change-email' then a.pending_email else a.email end
     returning t.account_id, t.session_id, t.address`,
    [hashOfTyped(token), purpose, tx.now],
  );
  if (!spent) throw fieldProblem('invalid-token', 'token', whenInvalid);
  return spent;
}
