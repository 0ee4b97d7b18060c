import type { App } from './app.js';
import type { Client } from './client.js';

/** As if the person had just opened a reauthentication link. It needs no worker, and sends no mail. */
export async function vouchFor(app: App, person: Client) {
  const { id } = await person.must('GET', '/account');
  await app.db.query('update session set reauthenticated_at = $2 where account_id = $1', [
    id,
    app.db.now,
  ]);
}
