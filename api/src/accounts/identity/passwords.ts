import { dictionary } from '@zxcvbn-ts/language-common';
import { MESSAGES, passwordTooShort } from '#contracts/specified-texts';
import type { Config } from '#platform/config';
import { Account } from '#platform/entities/accounts';
import { hashPassword, verifyPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { endSignIns } from '#core/accounts/sign-in/end-sign-ins';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { dropUnspentTokens } from '#core/messages/tokens/spend-token';
import { fieldProblem } from '../../http/problem.js';

/** The list is in order of frequency. */
const COMMON = new Set(dictionary['passwords-common'].slice(0, 5000));

export function refuseCommonPassword(password: string, field = 'password'): void {
  if (COMMON.has(password.toLowerCase()))
    throw fieldProblem('invalid-input', field, MESSAGES.passwordCommon);
}

/** For an account that has had none. */
export function hashFirstPassword(password: string, field = 'password'): Promise<string> {
  if (password.length < 8) throw fieldProblem('invalid-input', field, MESSAGES.passwordLength);
  refuseCommonPassword(password, field);
  return hashPassword(password);
}

export function refuseWeakReset({ resetPasswordMinimum }: Config, password: string): void {
  if (password.length < resetPasswordMinimum) {
    throw fieldProblem('invalid-input', 'password', passwordTooShort(resetPasswordMinimum));
  }
  refuseCommonPassword(password);
}

export async function refuseWrongPassword(
  { passwordHash }: Account,
  password: string,
  field: string,
): Promise<void> {
  if (!passwordHash || !(await verifyPassword(passwordHash, password)))
    throw fieldProblem('incorrect-password', field, MESSAGES.incorrectPassword);
}

/** Also ends the account's sign-ins, its unused mailed links and a pending change of email. */
export async function setPassword(
  tx: Tx,
  accountId: string,
  passwordHash: string,
  { keptSessionIds, removedPhone }: { keptSessionIds?: string[]; removedPhone?: string } = {},
): Promise<void> {
  const { email, mobile, phone } = await tx.em.findOneOrFail(Account, accountId);
  const codeNeedsPassword = Boolean(email && mobile);
  await tx.em.nativeUpdate(Account, accountId, {
    passwordHash,
    pendingEmail: null,
    codeNeedsPassword,
  });
  await dropUnspentTokens(tx, accountId);
  await endSignIns(tx, [accountId], keptSessionIds);
  const content = { type: 'password-changed', mobile: phone ?? undefined, removedPhone } as const;
  if (email) await queueMail(tx, [{ address: email, content }]);
}
