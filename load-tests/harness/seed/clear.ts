import { LaunchError } from '../../../cli/launcher/bootstrap/console.js';
import { count, type Sql } from '../rig/database.js';
import { DOMAIN, sqlId } from './people.js';

/** Removes an earlier run's schools. A database with anybody else's in it is left untouched. */
export async function clearEarlierRun(sql: Sql): Promise<void> {
  if ((await count(sql, `pg_tables where tablename = 'outbox'`)) === 0) {
    throw new LaunchError('This database has not been migrated. Run `haazir migrate` on it first.');
  }
  await refuseStrangers(sql);
  // Again under the lock, in case a school signed up in between.
  await sql.query('lock school, account');
  await refuseStrangers(sql);
  await sql.query('truncate school, outbox cascade');
  await sql.query('delete from account where email like $1', [`%@${DOMAIN}`]);
}

async function refuseStrangers(sql: Sql): Promise<void> {
  const schools = await count(
    sql,
    `school where id not in (select ${sqlId('school', 'n')} from generate_series(0, 999) n)`,
  );
  const accounts = await count(sql, `account where user_type <> 'admin' and email not like $1`, [
    `%@${DOMAIN}`,
  ]);
  if (schools + accounts === 0) return;
  throw new LaunchError(
    `This database holds schools (${schools}) or accounts (${accounts}) that no load test made.\n` +
      'Nothing was changed. Give the load tests a staging server with a database of its own.',
  );
}
