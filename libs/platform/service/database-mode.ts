import type pg from 'pg';
import { onlyRow, queryOn } from '../run-statement.js';
import { statement } from '../upkeep.js';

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
  const found = await queryOn(
    client,
    `select where to_regclass('service_setting') is not null`,
    [],
  );
  return (
    found.length > 0 && onlyRow(await queryOn(client, `select ${IS_REAL} as is_real`, [])).isReal
  );
}

/** Records the mode of a migrated database, unless it has one. $1 is whether it runs as a demo. */
export const recordMode = statement(
  `update service_setting set is_demo = $1 and not ${IS_REAL} where is_demo is null`,
);

/** Gives a row unless the database was on record as real already. */
export const recordReal = statement(
  'update service_setting set is_demo = false where is_demo is not false returning id',
);
