import { MESSAGES } from '#contracts/specified-texts';
import type { Tx } from '#platform/sql';
import { spendAccountToken } from '#core/messages/tokens/spend-token';
import { fieldProblem } from '../../http/problem.js';

const WHEN_INVALID = {
  'confirm-email': MESSAGES.tokenExpired,
  'change-email': MESSAGES.emailChangeInvalid,
  'reset-password': MESSAGES.resetTokenInvalid,
  reauthenticate: MESSAGES.reauthenticationInvalid,
};

export async function spendToken(
  tx: Tx,
  purpose: keyof typeof WHEN_INVALID,
  token: string,
): Promise<{ accountId: string; sessionId: string | null; address: string }> {
  const spent = await spendAccountToken(tx, purpose, token);
  if (!spent) throw fieldProblem('invalid-token', 'token', WHEN_INVALID[purpose]);
  return spent;
}
