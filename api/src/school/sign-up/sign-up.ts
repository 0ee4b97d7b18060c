import { randomUUID } from 'node:crypto';
import type { ParentSignUp, SchoolSignUp } from '#contracts/accounts/accounts';
import { MESSAGES } from '#contracts/specified-texts';
import { language } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { School, Staff } from '#platform/entities/schools';
import { Referral, ServiceSetting } from '#platform/entities/service';
import type { Platform } from '#platform/platform';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { addPendingLink, type CheckedClaim } from '../families/claims.js';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem } from '../../http/problem.js';
import { recordConsent } from '#core/accounts/consent/consent';
import { refuseFutureYear } from '../settings/change-details.js';
import { mailConfirmation } from './confirm-email.js';
import { dropLapsedSignUp } from '#core/school/sign-up/drop-sign-up';

type Person = Pick<ParentSignUp, 'name' | 'email' | 'password' | 'phone' | 'state' | 'city'>;

/** Gives the head's account id. The school holds its phone number only once the head has confirmed. */
export async function signUpSchool(platform: Platform, form: SchoolSignUp): Promise<string> {
  refuseFutureYear(platform.db, form.estdYear);
  const { name, principalName, address, phone, estdYear, state, city, referralId } = form;
  const head = { ...form, name: principalName };
  return signUp(platform, 'school', head, async ({ em, now }, accountId) => {
    if (await em.count(School, { phone, awaitsConfirmation: false }))
      throw fieldProblem('phone-taken', 'phone', MESSAGES.phoneTaken);
    const schoolId = randomUUID();
    const { yearStartMonth } = await em.findOneOrFail(ServiceSetting, 1);
    await em.insert(School, {
      id: schoolId,
      ...{ name, principalName, address, phone, estdYear, state, city, yearStartMonth },
      awaitsConfirmation: true,
      approvedAt: platform.config.demoMode ? now : null,
      createdAt: now,
    });
    await em.insert(Staff, { accountId, schoolId, role: 'head' });
    if (referralId)
      await em.nativeUpdate(
        Referral,
        { id: referralId, joinedAt: null },
        { referredSchoolId: schoolId },
      );
  });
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
  const account = { id: randomUUID(), userType, name, email, phone, state, city, isDemo: false };
  const passwordHash = await hashPassword(password);
  await explainConstraints(
    db.transaction(async (tx) => {
      await dropLapsedSignUp(tx, email);
      await tx.em.insert(Account, {
        ...account,
        passwordHash,
        unproven: 'sign-up',
        createdAt: tx.now,
        // English is the default, so signing up in it is no choice.
        language: language() === 'en' ? null : language(),
      });
      await addProfile(tx, account.id);
      await mailConfirmation(tx, account);
    }),
    {
      account_email_unique: fieldProblem('email-taken', 'email', MESSAGES.emailTaken),
    },
  );
  return account.id;
}
