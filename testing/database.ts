import { randomBytes } from 'node:crypto';
import pg from 'pg';

async function asAdmin(statement: string) {
  const admin = new pg.Client(process.env.TEST_DATABASE_URL);
  await admin.connect();
  await admin.query(statement).finally(() => admin.end());
}

/** A migrated database of its own, or an empty one. */
export async function createDatabase({ migrated = true } = {}) {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await asAdmin(
    `create database ${name} template ${migrated ? process.env.TEST_TEMPLATE : 'template0'}`,
  );
  const url = new URL(process.env.TEST_DATABASE_URL as string);
  url.pathname = name;
  return { name, url: url.href, drop: () => asAdmin(`drop database ${name} with (force)`) };
}
