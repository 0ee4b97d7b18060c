import { randomBytes } from 'node:crypto';
import type { Platform } from '#platform/platform';
import { Refusal } from '#platform/process/refusal';
import { createAdmin } from '../../api/src/operations/admin/manage-users.js';
import { Problem } from '../../api/src/http/problem.js';

/** The password is generated, so that none is left in a shell's history. */
export async function runAdminCreate({ db, config }: Platform, email: string): Promise<undefined> {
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
