import { randomUUID } from 'node:crypto';
import { UniqueConstraintViolationException } from '@mikro-orm/postgresql';
import type { ParentSignUp, SchoolSignUp } from '#contracts/accounts';
import { MESSAGES } from '#contracts/messages';
import { Account } from '#platform/entities/accounts';
import { GuardianLink } from '#platform/entities/roster';
import { School, Staff } from '#platform/entities/schools';
import type { Platform } from '#platform/platform';
import { hashPassword } from '#platform/secrets';
import type { Tx } from '#platform/sql';
import { fieldProblem } from '../http/problem.js';
import { mailConfirmation } from './confirm-email.js';

export async function signUpSchool(platform: Platform, form: SchoolSignUp): Promise<void> {
  if (form.estdYear > platform.db.now.getUTCFullYear() + 1) {
    throw fieldProblem('invalid-input', 'estdYear', 'must not be in the future');
  }
  const { name, principalName, address, phone, estdYear, state, city } = form;
  await signUp(platform, form, async ({ em, now }, accountId) => {
    const schoolId = randomUUID();
    await em.insert(School, {
      id: schoolId,
      ...{ name, principalName, address, phone, estdYear, state, city },
      approvedAt: platform.config.demoMode ? now : null,
      createdAt: now,
    });
    await em.insert(Staff, { accountId, schoolId, role: 'head' });
  });
}

/** The link stays pending at least until the address is confirmed. */
export function signUpParent(
  platform: Platform,
  form: ParentSignUp,
  classId: string,
): Promise<void> {
  return signUp(platform, form, async ({ em, now }, accountId) => {
    await em.insert(GuardianLink, {
      id: randomUUID(),
      schoolId: form.schoolId,
      accountId,
      status: 'pending',
      typedName: form.childName,
      typedClassId: classId,
      createdAt: now,
    });
  });
}

async function signUp(
  { db }: Platform,
  { userType, name, email, password, phone, state, city }: SchoolSignUp | ParentSignUp,
  addProfile: (tx: Tx, accountId: string) => Promise<void>,
): Promise<void> {
  const account = { id: randomUUID(), userType, name, email, phone, state, city, isDemo: false };
  const passwordHash = await hashPassword(password);
  try {
    await db.transaction(async (tx) => {
      await tx.em.insert(Account, { ...account, passwordHash, createdAt: tx.now });
      await addProfile(tx, account.id);
      await mailConfirmation(tx, account);
    });
  } catch (error) {
    if (!(error instanceof UniqueConstraintViolationException)) throw error;
    throw error.message.includes('"school_phone_unique"')
      ? fieldProblem('phone-taken', 'phone', MESSAGES.phoneTaken)
      : fieldProblem('email-taken', 'email', MESSAGES.emailTaken);
  }
}
