import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfig } from './config.js';

const SERVERS = {
  DATABASE_URL: 'postgres://localhost/haazir',
  REDIS_URL: 'redis://localhost',
  SMTP_URL: 'smtp://localhost',
};
const REAL = { ...SERVERS, JWT_SECRET: '6f1c0b7e9a24d3585c7e1f90ab42d6e3' };

test("calls need all three of Twilio's settings, and never leave the demo", () => {
  const base = { DATABASE_URL: 'postgres://x/y', REDIS_URL: 'redis://x', SMTP_URL: 'smtp://x' };
  const read = (env: object) => readConfig({ ...base, DEMO_MODE: 'true', ...env });
  const twilio = {
    TWILIO_AUTH_TOKEN: 'token',
    TWILIO_ACCOUNT_SID: `AC${'0'.repeat(32)}`,
    TWILIO_FROM: '+15005550006',
  };
  expect([read({}).paid.voice, read(twilio).paid.voice]).toEqual([false, true]);
  expect(() => read({ ...twilio, TWILIO_FROM: '' })).toThrow('TWILIO_FROM: is required');
  expect(() => read({ ...twilio, TWILIO_FROM: '5005550006' })).toThrow('country code');
  expect(read({ ...twilio, PRIVATE_INBOX: 'true' }).voice?.account).toBe('inbox');
});

test('demo mode is off, and limits are on, unless asked', () => {
  expect(readConfig(REAL)).toMatchObject({
    demoMode: false,
    rateLimits: true,
    host: '127.0.0.1',
    publicUrl: 'http://localhost:3000',
  });
  expect(readConfig({ ...REAL, RATE_LIMITS: 'off' }).rateLimits).toBe(false);
});

test.each([
  [{ JWT_SECRET: '' }, 'JWT_SECRET'],
  [{ JWT_SECRET: 'short' }, 'JWT_SECRET'],
  [{ JWT_SECRET: 'a'.repeat(64) }, 'JWT_SECRET'],
  [{ JWT_SECRET: readConfig({ ...SERVERS, DEMO_MODE: 'true' }).jwtSecret }, 'JWT_SECRET'],
  [{ SMTP_URL: '' }, 'SMTP_URL: is required'],
  [{ PRIVATE_INBOX: 'true' }, 'PRIVATE_INBOX'],
  [{ DEMO_MODE: 'true', PUBLIC_URL: 'https://school.example' }, 'PUBLIC_URL: must be on localhost'],
  [{ DEMO_MODE: 'maybe' }, 'DEMO_MODE'],
  [{ PORT: 'eighty' }, 'PORT'],
  [{ MSG91_AUTH_KEY: 'key' }, 'SMS_TEMPLATE_MISSING: is required'],
])('refuses %j', (change, message) => {
  expect(() => readConfig({ ...REAL, ...change })).toThrow(message);
});

test("the ids of 0.1.0's SMS texts are refused, with the name of each setting that is needed", () => {
  const ids = ['MISSING', 'UNEXPLAINED', 'ALL_CLEAR', 'TEST'].map((text) => [
    `MSG91_TEMPLATE_${text}`,
    'id',
  ]);
  const read = () => readConfig({ ...REAL, MSG91_AUTH_KEY: 'key', ...Object.fromEntries(ids) });
  for (const text of ['MISSING', 'UNEXPLAINED', 'ALL_CLEAR', 'CLOSED', 'OPEN', 'TEST'])
    expect(read).toThrow(
      `SMS_TEMPLATE_${text}: is required with MSG91_AUTH_KEY. Register its text`,
    );
});

test('an error names the variable and keeps its value to itself', () => {
  const read = () => readConfig({ ...REAL, DATABASE_URL: 'mysql://root:hunter2@localhost' });
  expect(read).toThrow('DATABASE_URL');
  expect(read).not.toThrow('hunter2');
});

test('a secret may come from a file, but not from both places or a missing one', () => {
  const folder = mkdtempSync(join(tmpdir(), 'haazir-config-'));
  const JWT_SECRET_FILE = join(folder, 'jwt');
  writeFileSync(JWT_SECRET_FILE, `${REAL.JWT_SECRET}\n`);
  expect(readConfig({ ...SERVERS, JWT_SECRET_FILE }).jwtSecret).toBe(REAL.JWT_SECRET);
  expect(() => readConfig({ ...REAL, JWT_SECRET_FILE })).toThrow('together with JWT_SECRET');
  rmSync(folder, { recursive: true });
  expect(() => readConfig({ ...SERVERS, JWT_SECRET_FILE })).toThrow(
    'JWT_SECRET_FILE: cannot be read (ENOENT)',
  );
});
