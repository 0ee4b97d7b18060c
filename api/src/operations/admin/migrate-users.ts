import { z } from 'zod';
import {
  childClaim,
  credentials,
  parentDetails,
  schoolDetails,
} from '#contracts/accounts/accounts';
import type { MigratedRecord } from '#contracts/operations/admin';
import { t } from '#domain/language';
import type { Platform } from '#platform/platform';
import type { Caller } from '../../http/caller.js';
import { refuseWeakReset } from '../../accounts/identity/passwords.js';
import { signUpParent, signUpSchool } from '../../school/sign-up/sign-up.js';
import { checkClaim } from '../../school/families/claims.js';
import { Problem } from '../../http/problem.js';
import { validate } from '../../http/validate.js';
import { audit } from './audit.js';

const person = {
  email: credentials.email,
  password: z.string().max(200),
  name: schoolDetails.shape.name,
};

const record = z.discriminatedUnion(
  'userType',
  [
    z.object({
      userType: z.literal('school'),
      ...person,
      schoolData: schoolDetails.omit({ name: true }),
    }),
    z.object({
      userType: z.literal('parent'),
      ...person,
      parentData: parentDetails.omit({ name: true }).loose(),
    }),
  ],
  t('must be school or parent'),
);

/** Each record is a sign-up of its own: unconfirmed, never an admin, and never over an existing account. */
export async function migrateUsers(
  platform: Platform,
  admin: Caller,
  records: unknown[],
): Promise<MigratedRecord[]> {
  const results: MigratedRecord[] = [];
  for (const [index, given] of records.entries()) {
    const email = z.object({ email: credentials.email }).safeParse(given).data?.email ?? null;
    try {
      results.push({ index, email, outcome: 'moved', message: await moveUser(platform, given) });
      await audit(platform.db, admin, 'Migrated an account', email ?? '');
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const { code, detail, errors = [] } = error.body;
      const fields = errors.flatMap((each) =>
        'field' in each && !detail.includes(each.field) ? each.field : [],
      );
      const message = fields.length > 0 ? `${detail} (${fields.join(', ')})` : detail;
      const outcome = code === 'email-taken' ? 'exists' : 'invalid';
      results.push({ index, email, outcome, message });
    }
  }
  return results;
}

async function moveUser(platform: Platform, given: unknown): Promise<string> {
  const user = validate(record, given, 'record');
  refuseWeakReset(platform.config, user.password);
  if (user.userType === 'school') {
    await signUpSchool(platform, { ...user.schoolData, ...user });
    return t('Created. A confirmation link has been mailed.');
  }
  // Stored records seldom name the school, and a child's name alone links nobody.
  const named = childClaim.safeParse(user.parentData).data;
  // Not the rest of `parentData`, which is unchecked: only a parent can agree to the privacy notice.
  const { phone, state, city } = user.parentData;
  await signUpParent(
    platform,
    { ...user, phone, state, city },
    named ? await checkClaim(platform, named) : null,
  );
  return named
    ? t('Created. A confirmation link has been mailed.')
    : t(
        'Created. A confirmation link has been mailed, and the parent adds their child after signing in.',
      );
}
