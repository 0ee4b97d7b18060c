import type { ParentSignUp, SchoolSignUp } from '#contracts/accounts/accounts';
import { MESSAGES } from '#contracts/specified-texts';
import { language } from '#domain/language';
import { School } from '#platform/entities/schools';
import { ServiceSetting } from '#platform/entities/service';
import type { Platform } from '#platform/platform';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { recordConsent } from '#core/accounts/consent/consent';
import { createAccount } from '#core/accounts/identity/account';
import { addSchool } from '#core/school/settings/school';
import { dropLapsedSignUp } from '#core/school/sign-up/drop-sign-up';
import { joinStaff } from '#core/school/staff/join-staff';
import { mailLink } from '../../accounts/recovery/ask-for-link.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem } from '../../http/problem.js';
import { addPendingLink, type CheckedClaim } from '../families/claims.js';
import { followReferral } from '../referrals/referrals.js';
import { phoneTaken, refuseFutureYear } from '../settings/change-school.js';

type SchoolDetails = Omit<SchoolSignUp, 'userType' | 'email' | 'password' | 'referralId'>;
type Person = Pick<ParentSignUp, 'name' | 'email' | 'password' | 'phone' | 'state' | 'city'>;

/** Gives the head's account id. */
export async function signUpSchool(platform: Platform, form: SchoolSignUp): Promise<string> {
  refuseFutureYear(platform.db, form.estdYear);
  const head = { ...form, name: form.principalName };
  return signUp(platform, 'school', head, async (tx, accountId) => {
    const schoolId = await foundSchool(tx, accountId, form, platform.config.demoMode);
    if (form.referralId) await followReferral(tx, form.referralId, schoolId);
  });
}

/** Adds a school with that head, and gives its id. It holds its phone number once it is welcomed. */
export async function foundSchool(
  tx: Tx,
  accountId: string,
  { name, principalName, address, phone, estdYear, state, city }: SchoolDetails,
  demoMode: boolean,
): Promise<string> {
  if (await tx.em.count(School, { phone, awaitsConfirmation: false })) throw phoneTaken();
  const { yearStartMonth } = await tx.em.findOneOrFail(ServiceSetting, 1);
  const schoolId = await addSchool(tx, {
    ...{ name, principalName, address, phone, estdYear, state, city, yearStartMonth },
    awaitsConfirmation: true,
    approvedAt: demoMode ? tx.now : null,
  });
  await joinStaff(tx, { accountId, schoolId, role: 'head' });
  return schoolId;
}

/** Gives the account's id. The link stays pending at least until the address is confirmed. */
export function signUpParent(
  platform: Platform,
  form: Person & Pick<ParentSignUp, 'noticeVersion'>,
  claim: CheckedClaim | null,
): Promise<string> {
  return signUp(platform, 'parent', form, async (tx, accountId) => {
    if (claim) await addPendingLink(tx, accountId, claim);
    if (form.noticeVersion) await recordConsent(tx, accountId, form.noticeVersion);
  });
}

async function signUp(
  { db }: Platform,
  userType: 'school' | 'parent',
  { name, email, password, phone, state, city }: Person,
  addProfile: (tx: Tx, accountId: string) => Promise<void>,
): Promise<string> {
  const passwordHash = await hashPassword(password);
  const created = db.transaction(async (tx) => {
    await dropLapsedSignUp(tx, email);
    const accountId = await createAccount(tx, {
      ...{ userType, name, email, passwordHash, phone, state, city },
      unproven: 'sign-up',
      // English is the default, so signing up in it is no choice.
      language: language() === 'en' ? null : language(),
    });
    await addProfile(tx, accountId);
    await mailLink(tx, 'confirm-email', email);
    return accountId;
  });
  return explainConstraints(created, {
    account_email_unique: fieldProblem('email-taken', 'email', MESSAGES.emailTaken),
  });
}
