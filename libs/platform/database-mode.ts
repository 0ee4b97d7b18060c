import type pg from 'pg';
import type { Sql } from './sql.js';

/**
 * SQL: whether the database is a real service's. One that has not recorded its mode is real if it
 * has schools, and none of them is the demo's. This also works before the column exists.
 */
export const IS_REAL = `coalesce(
  (select not (to_jsonb(setting) ->> 'is_demo')::boolean from service_setting setting),
  (select not bool_or(is_demo) from school),
  false)`;

export class RealDatabase extends Error {
  constructor() {
    super(
      "The database holds a real service's data, and demo mode would open it to anyone. " +
        'Set DEMO_MODE=false with your other settings, or give the demo a database of its own.',
    );
  }
}

export async function isRealDatabase(client: pg.Pool | pg.ClientBase): Promise<boolean> {
  const ask = async (question: string): Promise<boolean> =>
    (await client.query<{ yes: boolean }>(`select ${question} as yes`)).rows[0]?.yes === true;
  return (await ask(`to_regclass('service_setting') is not null`)) && ask(IS_REAL);
}

/** Records the mode of a migrated database, unless it has one. */
export async function recordMode(sql: Sql, demoMode: boolean): Promise<void> {
  await sql.query(
    `update service_setting set is_demo = $1 and not ${IS_REAL} where is_demo is null`,
    [demoMode],
  );
}

/**
 * A real API or worker makes its database real for good. What is left of a demo is shut down: its
 * accounts have a public password, and its inbox holds links that still work.
 */
export async function makeReal(sql: Sql): Promise<void> {
  await sql.query(
    `with recorded as (
       update service_setting set is_demo = false where is_demo is not false
     ), accounts as (
       update account set suspended_at = $1 where is_demo and suspended_at is null
     ), schools as (
       update school set attendance_enabled = false where is_demo and attendance_enabled)
     delete from inbox_mail where exists (select from service_setting where is_demo is not false)`,
    [sql.now],
  );
}
