import { readConfig } from '#platform/config';
import { startWhatsApp } from '#testing/whatsapp';
import { listTemplates } from '../templates.js';
import { checkWhatsApp } from './whatsapp.js';

const BASE = {
  ...{ DATABASE_URL: 'postgres://localhost/x', REDIS_URL: 'redis://localhost' },
  ...{ SMTP_URL: 'smtp://localhost', DEMO_MODE: 'true', PUBLIC_URL: 'https://localhost' },
};
let meta;
beforeEach(async () => (meta = await startWhatsApp()));
afterEach(() => meta.stop());

const doubts = async (env = {}) =>
  (await checkWhatsApp(readConfig({ ...BASE, ...meta.env, ...env })))
    .filter(({ level }) => level !== 'ok')
    .map(({ level, text }) => `${level}: ${text}`);
const registered = (name: string, language: string) =>
  meta.registered.find((each) => each.name === name && each.language === language);

test('what `haazir templates --json` prints is all that doctor asks for', async () => {
  const printed = listTemplates({ json: true }).split('\n');
  const approved = printed.map((line) => ({ ...JSON.parse(line), status: 'APPROVED' }));
  meta.registered.splice(0, Infinity, ...approved);
  expect(await doubts()).toEqual([]);
  expect(listTemplates({ channel: 'sms', language: 'hi' })).toMatch(
    /^SMS SMS_TEMPLATE_MISSING \(hi\)\n {2}Haazir: .*\p{Script=Devanagari}/u,
  );
});

test('doctor finds a bad token, and templates that are missing, swapped or long-lived', async () => {
  expect(await doubts({ WHATSAPP_TOKEN: 'old' })).toEqual([
    expect.stringMatching(/^failed: .*190/),
  ]);
  registered('haazir_missing', 'ta').status = 'REJECTED';
  registered('haazir_unexplained', 'hi').components.at(-1).buttons.reverse();
  delete registered('haazir_all_clear', 'en').message_send_ttl_seconds;
  registered('haazir_test', 'en').status = 'PENDING';
  expect(await doubts()).toEqual([
    'warning: haazir_missing is not approved in ta, so English goes instead',
    expect.stringMatching(/^failed: haazir_unexplained \(hi\) must have these buttons/),
    'warning: haazir_all_clear (en) could arrive stale. Set its validity to 43200 seconds',
    expect.stringMatching(/^failed: haazir_test is not approved in en/),
  ]);
  expect(await doubts({ WHATSAPP_TEMPLATES: 'closed, open' })).toEqual([]);
});

test('half a set-up is refused, and names what is missing', () => {
  expect(() => readConfig({ ...BASE, ...meta.env, WHATSAPP_APP_SECRET: '' })).toThrow(
    /WHATSAPP_APP_SECRET: is required with WHATSAPP_TOKEN/,
  );
  expect(() => readConfig({ ...BASE, WHATSAPP_TEMPLATES: 'mising' })).toThrow(
    /must be a list from/,
  );
});
