import { createAdmin } from '../api/src/operations/admin/manage-users.js';
import type { App } from './app.js';
import { Client, PASSWORD } from './client.js';
import { newEmail } from './school.js';

export async function signedInAdmin(app: App) {
  const email = newEmail('admin');
  await app.db.transaction((tx) => createAdmin(tx, email, PASSWORD));
  return Object.assign(await new Client(app).signIn({ email, userType: 'admin' }), { email });
}
