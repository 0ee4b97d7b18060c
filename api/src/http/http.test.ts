import { describeError } from '#platform/log';
import { Client, PASSWORD } from '#testing/client';
import { createSchool } from '#testing/school';
import { join, parentForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';

const app = useApp({ env: { LOG_LEVEL: 'debug' } });
const json = { 'content-type': 'application/json' };
const login = (init) => fetch(`${app.url}/api/v1/auth/login`, { method: 'POST', ...init });

test.each([
  ['broken JSON', () => login({ headers: json, body: '{"email":' }), 400, 'invalid-input'],
  ['a form', () => login({ body: new URLSearchParams({ email: 'a' }) }), 400, 'invalid-input'],
  ['no body', () => login({ headers: json }), 400, 'invalid-input'],
  [
    'a huge body',
    () => login({ headers: json, body: `"${'x'.repeat(1_100_000)}"` }),
    413,
    'too-large',
  ],
  ['an unknown route', () => fetch(`${app.url}/api/v1/nothing`), 404, 'not-found'],
  ['an unknown method', () => fetch(`${app.url}/api/v1/site`, { method: 'PUT' }), 404, 'not-found'],
  ['a broken escape', () => fetch(`${app.url}/api/v1/students/%E0%A4`), 400, 'invalid-input'],
  [
    'an id of any shape',
    () => fetch(`${app.url}/api/v1/schools/${'9'.repeat(300)}/sections`),
    404,
    'not-found',
  ],
  ['a NUL in a search', () => fetch(`${app.url}/api/v1/schools?q=%00`), 400, 'invalid-input'],
  ['a limit past 500', () => fetch(`${app.url}/api/v1/schools?limit=501`), 400, 'invalid-input'],
])('%s gets problem JSON', async (_name, send, status, code) => {
  const response = await send();
  expect(response.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect([response.status, await response.json()]).toMatchObject([
    status,
    { status, code, detail: expect.any(String) },
  ]);
});

test.each([
  [{ timeZone: 'Mars/Olympus' }, 'timeZone'],
  [{ timeZone: 'IST' }, 'timeZone'],
  [{ timezone: 'Asia/Dubai' }, 'timezone'],
  [{ ladder: { missing: [{ afterSeconds: 60, to: ['guardians', 'head'] }] } }, 'ladder.missing'],
  [{ ladder: { missing: [{ afterSeconds: 0, to: ['guardians'] }] } }, 'ladder.missing'],
  [{ ladder: { mismatch: [{ afterSeconds: 0, to: ['police'] }] } }, 'ladder.mismatch.0.to.0'],
])('the settings %j are refused, naming %s', async (settings, field) => {
  const { head } = await createSchool(app);
  const before = await head.must('GET', '/school');
  expect((await head.patch('/school/settings', settings)).body).toMatchObject({
    status: 400,
    errors: [{ field }],
  });
  expect(await head.must('GET', '/school')).toEqual(before);
});

test('the API describes itself, and the app is served for any other address', async () => {
  expect(await (await fetch(`${app.url}/api/docs`)).text()).toContain('Haazir API');
  const page = await fetch(`${app.url}/school-dashboard/attendance`);
  expect(page.headers.get('content-security-policy')).toContain("script-src 'self'");
  expect(await page.text()).toContain('<div id="root">');
  const lost = await fetch(`${app.url}/api/nothing`, { headers: { accept: 'text/html' } });
  expect([lost.status, await lost.text()]).toEqual([
    404,
    expect.stringContaining('<div id="root">'),
  ]);
});

test.each([
  ['type=email-confirm&token=a%26b&next=//x.example', '/confirm-email?token=a%26b'],
  [
    'type=password-reset&code=c&email=e&verified=true',
    '/reset-password?code=c&email=e&verified=true',
  ],
  ['type=email-change', '/change-email-success'],
  ['type=reauthentication', '/confirm-reauthentication'],
  ['type=constructor', '/'],
])('/api/auth-redirect?%s forwards to %s', async (query, page) => {
  const response = await fetch(`${app.url}/api/auth-redirect?${query}`, { redirect: 'manual' });
  expect([response.status, response.headers.get('location')]).toEqual([302, page]);
});

test('readiness needs a migrated database', async () => {
  const status = async (probe) => (await fetch(`${app.url}/api/health/${probe}`)).status;
  expect(await status('ready')).toBe(200);
  await app.db.query('alter table mikro_orm_migrations rename to hidden');
  expect([await status('ready'), await status('live')]).toEqual([503, 200]);
  await app.db.query('alter table hidden rename to mikro_orm_migrations');
});

test('logs are JSON lines with no name, address, password or token, errors included', async () => {
  const school = await createSchool(app);
  const pupil = await school.addPupil({ name: 'Zubeida Qureshi' });
  const form = parentForm(school.id, { childName: 'Zubeida', email: pupil.email });
  const parent = await join(app, form);
  await new Client(app).get(`/demo/mail?to=${pupil.email}`);
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  await app.settled();
  await app.db.query(`alter table account add constraint broken check (name = '') not valid`);
  const failed = await new Client(app).post('/auth/register', { ...form, email: `x${form.email}` });
  await app.db.query('alter table account drop constraint broken');
  expect(failed.body).toMatchObject({ status: 500, code: 'internal' });

  const lines = app.logs.map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ route: '/api/v1/students/:id/attendance/:date', status: 200 }),
  );
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 'error', requestId: failed.headers.get('x-request-id') }),
  );
  const personal = [
    'Zubeida',
    form.name,
    form.email,
    form.phone,
    PASSWORD,
    parent.token,
    parent.cookie.split('=')[1],
  ];
  expect(personal.filter((text) => app.logs.join().includes(text))).toEqual([]);
  expect(describeError(new Error('550 <a@b.example> is unknown')).message).toBe('550 … is unknown');
});
