import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Client, PASSWORD } from '#testing/client';
import { createSchool } from '#testing/school';
import { join, parentForm, schoolForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';

const app = useApp({ env: { DEMO_MODE: 'false', PRIVATE_INBOX: 'false' } });
const visitor = () => new Client(app);
const haazir = (args, env = app.variables) =>
  promisify(execFile)(process.execPath, ['dist/cli/main.js', ...args], { env });

test('a new school can set itself up, and is public once the operator approves it', async () => {
  const head = await join(app, schoolForm({ name: 'Ashoka School' }));
  const { id, approved } = await head.must('GET', '/school');
  expect(approved).toBe(false);
  expect((await visitor().get('/schools?q=ashoka')).body.items).toEqual([]);
  expect((await visitor().post('/auth/register', parentForm(id))).body.detail).toBe(
    'School not found',
  );

  expect((await haazir(['school', 'approve', head.email])).stdout).toContain(
    'Approved Ashoka School',
  );
  expect((await visitor().get('/schools?q=ashoka')).body.items).toMatchObject([{ id }]);
});

test("there is no inbox, reset or seed, and a demo's leftovers open nothing", async () => {
  expect((await visitor().get('/site')).body).toEqual({ demo: null });
  expect((await visitor().get('/demo/mail')).status).toBe(404);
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
