import { randomBytes } from 'node:crypto';
import type { Platform } from '#platform/platform';
import { createAdmin } from '../../api/src/operations/admin/manage-users.js';
import { Problem } from '../../api/src/http/problem.js';
import { emailArgument } from './email-argument.js';
import { Refusal } from './refusal.js';

/** The password is generated, so that none is left in a shell's history. */
export async function runAdminCreate(
  { db, config }: Platform,
  address: string,
): Promise<undefined> {
  const email = emailArgument(address);
  const password = randomBytes(15).toString('base64url');
  try {
    await db.transaction((tx) => createAdmin(tx, email, password));
  } catch (error) {
    throw error instanceof Problem ? new Refusal(error.body.detail) : error;
  }
  console.log(
    `Created the admin ${email}. Sign in at ${config.publicUrl}/admin\nPassword: ${password}`,
  );
}
