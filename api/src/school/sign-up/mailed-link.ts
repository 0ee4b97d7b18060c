import { type LinkPurpose, type MailedLink, signedUpSchool } from '#contracts/accounts/accounts';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import type { Sql, Tx } from '#platform/sql';
import { hashOfTyped, IS_OPEN } from '#core/messages/tokens/spend-token';
import { deleteSchoolAndStaff } from '#core/school/settings/delete-school';
import { dropSignUp } from '#core/school/sign-up/drop-sign-up';
import { cancelEmailChange } from '../../accounts/identity/email.js';
import type { Proof } from '../../accounts/recovery/proof.js';
import { fieldProblem } from '../../http/problem.js';
import { doubtedPhone } from '../account-changes/doubted-phone.js';
import { grantedAccess } from '../account-changes/granted-access.js';
import { doubtedSchool } from './unproven-head.js';

async function findLink(sql: Sql, token: string) {
  const [found] = await sql.query(
    `select t.purpose, t.address, t.account_id, a.user_type, a.unproven, ${IS_OPEN} as is_open,
       case t.purpose
         when 'confirm-email' then t.spent_at is not null or a.unproven is null
         when 'change-email' then t.spent_at is not null and t.address = a.email
         else t.spent_at is not null end as is_done,
       t.purpose = 'change-email' or a.email_confirmed_at is null as can_disown
     from mail_token t left join account a on a.id = t.account_id where t.hash = $1
       and t.purpose in ('confirm-email', 'change-email', 'reset-password', 'reauthenticate', 'invitation')`,
    [hashOfTyped(token), sql.now],
  );
  if (!found) return undefined;
  const { purpose, accountId } = found;
  const isAboutSignUp = purpose === 'confirm-email' || purpose === 'reset-password';
  const school = isAboutSignUp && accountId ? await doubtedSchool(sql, accountId) : undefined;
  return { ...found, school };
}

/** An invitation is only ever `done` or `invalid` here: an open one has a route of its own. */
export async function describeLink(
  sql: Sql,
  { token, purpose }: { token: string; purpose: LinkPurpose },
  { accountIds }: Proof,
): Promise<MailedLink> {
  const found = await findLink(sql, token);
  const blank = { email: null, userType: null, school: null, access: null, phone: null };
  const closed = { ...blank, needsProof: false, canDisown: false };
  if (found?.purpose !== purpose) return { ...closed, state: 'invalid' };
  const { address, accountId, userType, unproven, isOpen, isDone, canDisown } = found;
  if (isDone) return { ...closed, state: 'done', userType };
  if (!isOpen || !accountId) return { ...closed, state: 'invalid' };
  const isTyped =
    purpose === 'reset-password' ? unproven === 'sign-up' : purpose !== 'reauthenticate';
  const isElsewhere = !accountIds.includes(accountId);
  const needsProof = isTyped && isElsewhere;
  const school = needsProof ? found.school : undefined;
  // A reset that takes the account over clears the number unasked.
  const asksOfPhone = purpose === 'reset-password' && !(unproven && isElsewhere);
  return {
    ...{ state: 'open', email: address, userType, needsProof },
    canDisown: canDisown || Boolean(school),
    school: school ? signedUpSchool.parse(school) : null,
    access:
      purpose === 'reset-password' && isElsewhere ? await grantedAccess(sql, accountId) : null,
    phone: asksOfPhone ? await doubtedPhone(sql, accountId) : null,
  };
}

/** "I did not sign up": frees the address of whoever was mailed the token. */
export async function disown(tx: Tx, token: string): Promise<string> {
  const { purpose, accountId, isOpen, canDisown, school } = (await findLink(tx, token)) ?? {};
  if (!isOpen || !accountId || !(canDisown || school))
    throw fieldProblem('invalid-token', 'token', MESSAGES.emailChangeInvalid);
  if (purpose === 'change-email') {
    await cancelEmailChange(tx, accountId);
    return t('No account will move to your address.');
  }
  await (school && !canDisown ? deleteSchoolAndStaff(tx, school.id) : dropSignUp(tx, accountId));
  return t('That sign-up has been deleted, and your address is free to use.');
}
