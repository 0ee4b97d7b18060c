import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Client, PASSWORD } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp({ env: { DEMO_MODE: 'false', PRIVATE_INBOX: 'false' } });
const visitor = () => new Client(app);
const haazir = (args, env = app.variables) =>
  promisify(execFile)(process.execPath, ['dist/cli/main.js', ...args], { env });

test('`haazir admin create` makes an admin who can sign in, once', async () => {
  const { stdout } = await haazir(['admin', 'create', 'Operator@example.com']);
  const password = /Password: (\S+)/.exec(stdout)[1];
  const admin = await visitor().signIn({
    email: 'operator@example.com',
    password,
    userType: 'admin',
  });
  expect((await admin.must('GET', '/admin/audit')).items).toMatchObject([
    { action: 'Created an admin' },
  ]);
  await expect(haazir(['admin', 'create', 'operator@example.com'])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already registered'),
  });
});

test("there is no inbox, reset or seed, and a demo's leftovers open nothing", async () => {
  expect((await visitor().get('/site')).body).toMatchObject({ demo: null });
  expect((await visitor().get('/demo/mail')).status).toBe(404);
  expect((await visitor().get('/demo/messages')).status).toBe(404);
  expect((await visitor().get('/demo/phones')).status).toBe(404);
  const typed = { from: '5550000361', text: 'STOP' };
  expect((await visitor().post('/demo/whatsapp', typed)).status).toBe(404);
  expect((await visitor().post('/demo/reset-today')).status).toBe(404);
  await expect(haazir(['seed'])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('DEMO_MODE'),
  });

  const { head } = await createSchool(app, { name: 'Leftover', isDemo: true });
  await app.db.query('update account set is_demo = true where id = $1', [head.id]);
  expect((await head.get('/school')).status).toBe(401);
  expect(
    (
      await visitor().post('/auth/login', {
        email: head.email,
        password: PASSWORD,
        userType: 'school',
      })
    ).status,
  ).toBe(401);
  expect((await visitor().get('/schools?q=leftover')).body.items).toEqual([]);
});

test('the API refuses to start without a real secret', async () => {
  await expect(haazir(['api'], { ...app.variables, JWT_SECRET: '' })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('JWT_SECRET'),
  });
});
