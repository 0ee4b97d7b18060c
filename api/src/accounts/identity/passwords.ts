import { dictionary } from '@zxcvbn-ts/language-common';
import { MESSAGES, passwordTooShort } from '#contracts/specified-texts';
import { Account, MailToken, Session } from '#platform/entities/accounts';
import type { Config } from '#platform/config';
import type { Tx } from '#platform/sql';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { fieldProblem } from '../../http/problem.js';

/** The list is in order of frequency. */
const COMMON = new Set(dictionary['passwords-common'].slice(0, 5000));

export function refuseCommonPassword(password: string): void {
  if (COMMON.has(password.toLowerCase()))
    throw fieldProblem('invalid-input', 'password', MESSAGES.passwordCommon);
}

export function refuseWeakReset({ resetPasswordMinimum }: Config, password: string): void {
  if (password.length < resetPasswordMinimum) {
    throw fieldProblem('invalid-input', 'password', passwordTooShort(resetPasswordMinimum));
  }
  refuseCommonPassword(password);
}

/** Also ends whatever the old password had begun: sign-ins, mailed links and a change of address. */
export async function setPassword(
  tx: Tx,
  accountId: string,
  passwordHash: string,
  keptSessionId?: string,
): Promise<void> {
  const { em } = tx;
  await em.nativeUpdate(Account, accountId, { passwordHash, pendingEmail: null });
  await em.nativeDelete(MailToken, { accountId, spentAt: null });
  await em.nativeDelete(Session, { accountId, id: { $nin: keptSessionId ? [keptSessionId] : [] } });
  const { email } = await em.findOneOrFail(Account, accountId);
  await queueMail(tx, [{ address: email, content: { type: 'password-changed' } }]);
}
