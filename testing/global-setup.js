import { execFileSync } from 'node:child_process';
import pg from 'pg';

/** Migrates one template database, which each test file then copies. */
export default async function setUp() {
  const { TEST_DATABASE_URL, TEST_REDIS_URL } = process.env;
  if (!TEST_DATABASE_URL || !TEST_REDIS_URL) {
    throw new Error('These tests need servers: run them with `npm test`, which starts its own.');
  }
  const template = `template_${process.pid}`;
  const admin = new pg.Client(TEST_DATABASE_URL);
  await admin.connect();
  await admin.query(`drop database if exists ${template}`);
  await admin.query(`create database ${template}`);
  await admin.end();

  const url = new URL(TEST_DATABASE_URL);
  url.pathname = template;
  execFileSync(process.execPath, ['dist/cli/main.js', 'migrate'], {
    stdio: 'inherit',
    env: {
      DATABASE_URL: url.href,
      REDIS_URL: TEST_REDIS_URL,
      SMTP_URL: 'smtp://127.0.0.1',
      DEMO_MODE: 'true',
    },
  });
  process.env.TEST_TEMPLATE = template;
}
