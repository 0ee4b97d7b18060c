import { MESSAGES } from '#contracts/specified-texts';
import { Client, PASSWORD } from '#testing/client';
import { confirmByMail, schoolForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
const visitor = () => new Client(app);
const register = (form) => visitor().post('/auth/register', form);
const login = (email, userType = 'school', password = PASSWORD) =>
  visitor().post('/auth/login', { email, password, userType });
const tokenIn = (mail) => /token=([\da-f]{32})\b/.exec(mail.text)[1];
const confirm = (token) => visitor().post('/auth/confirm-email', { token });

test('a school signs up, confirms by mail and signs in, whatever the letter case', async () => {
  const form = schoolForm({ email: ' Head@Banyan.Example ', name: 'Banyan 100% School' });
  expect(await register(form)).toMatchObject({
    status: 201,
    body: { message: MESSAGES.registered },
  });
  expect((await login('head@banyan.example')).body).toMatchObject({
    status: 403,
    detail: MESSAGES.emailNotConfirmed,
  });

  await confirmByMail(app, 'head@banyan.example');
  const { user } = (await login('HEAD@banyan.example')).body;
  expect(user).toMatchObject({
    name: form.principalName,
    email: 'head@banyan.example',
    userType: 'school',
    role: 'head',
  });
  const found = { id: user.schoolId, name: form.name, address: form.address };
  expect((await visitor().get('/schools?q=0%25%20sCHOOL')).body.items).toEqual([found]);
  expect((await visitor().get('/schools?q=B_nyan')).body.items).toEqual([]);
});

test('sign-in checks the password, then the confirmation, then the user type', async () => {
  const email = 'order@example.com';
  await register(schoolForm({ email }));
  const wrongPassword = await login(email, 'parent', 'not the password');
  expect(wrongPassword.body).toMatchObject({ status: 401, detail: 'Invalid email or password' });
  expect((await login('nobody@example.com')).body).toEqual(wrongPassword.body);
  expect((await login(email, 'parent')).body.code).toBe('email-not-confirmed');
  await confirmByMail(app, email);
  expect((await login(email, 'parent')).body.detail).toBe(
    'This email is registered as a school, not a parent. Please select the correct user type.',
  );
});

test('a token works once and for a day, is stored only as a hash, and can be sent anew', async () => {
  const form = schoolForm();
  await register(form);
  const first = tokenIn(await app.mailTo(form.email));
  const stored = await app.db.query(
    'select t::text from mail_token t union all select d::text from delivery d',
  );
  expect(JSON.stringify(stored)).not.toContain(first);
  app.clock.advance(24 * 3600);
  expect((await confirm(first)).body).toMatchObject({ status: 422, detail: MESSAGES.tokenExpired });

  const resent = await visitor().post('/auth/resend-confirmation', { email: form.email });
  expect(
    (await visitor().post('/auth/resend-confirmation', { email: 'nobody@example.com' })).body,
  ).toEqual(resent.body);
  await eventually(async () => expect(await app.mails(form.email)).toHaveLength(2));
  const second = tokenIn(await app.mailTo(form.email));
  const replies = await Promise.all([confirm(second), confirm(` ${second.toUpperCase()} `)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
  expect(await app.mails('nobody@example.com')).toEqual([]);
});

test('an address or a school phone can be taken once, also at the same moment', async () => {
  const form = schoolForm();
  const twice = await Promise.all([
    register(form),
    register(schoolForm({ email: form.email.toUpperCase() })),
  ]);
  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(twice.find(({ status }) => status === 409).body.detail).toBe(MESSAGES.emailTaken);

  const [first, second] = [schoolForm(), schoolForm()];
  await register(first);
  await confirmByMail(app, first.email);
  expect((await register({ ...second, phone: first.phone })).body).toMatchObject({
    status: 409,
    detail: MESSAGES.phoneTaken,
  });
  expect((await register(second)).status).toBe(201);
});

test('a sign-up that is never confirmed gives up its address after a day', async () => {
  const [mistyped, abandoned, confirmed] = [schoolForm(), schoolForm(), schoolForm()];
  for (const form of [mistyped, abandoned, confirmed]) await register(form);
  await confirmByMail(app, confirmed.email);
  await app.settled();
  app.clock.advance(24 * 3600 + 1);
  const again = [{ phone: mistyped.phone }, { email: abandoned.email }, { phone: confirmed.phone }];
  const statuses = [];
  for (const change of again) statuses.push((await register(schoolForm(change))).status);
  expect(statuses).toEqual([201, 201, 409]);
});

test('an unconfirmed school holds no phone number: the first to confirm has it', async () => {
  const mistyped = schoolForm();
  const again = schoolForm({ phone: mistyped.phone });
  for (const form of [mistyped, again]) expect((await register(form)).status).toBe(201);
  await confirmByMail(app, again.email);
  expect((await confirm(tokenIn(await app.mailTo(mistyped.email)))).body).toMatchObject({
    status: 409,
    detail: MESSAGES.phoneTaken,
  });
  expect((await register(schoolForm({ email: mistyped.email }))).status).toBe(201);
});

test.each([
  [{ phone: '98765' }, 'phone', 'School phone number must be 10 digits'],
  [{ password: 'seven77' }, 'password', 'Password must be at least 8 characters'],
  [{ email: '' }, 'email', 'Please fill in all required fields'],
  [{ email: 'a@b.example\r\nBcc: c@d.example' }, 'email', 'Please enter a valid email address.'],
  [{ principalName: '  ' }, 'principalName', 'Please fill in all school information'],
  [{ city: undefined }, 'city', 'Please fill in all school information'],
  [{ estdYear: undefined }, 'estdYear', 'Please fill in all school information'],
  [{ estdYear: 'long ago' }, 'estdYear', 'estdYear must be a year, such as 2010'],
  [{ estdYear: 2999 }, 'estdYear', 'estdYear must not be in the future'],
  [{ name: 'Nul\u0000School' }, 'name', 'name must not hold control characters'],
  [{ name: 7 }, 'name', 'name must be text'],
  [{ userType: 'admin' }, 'userType', 'userType must be school or parent'],
])('refuses %j, names the field and saves nothing', async (change, field, detail) => {
  const accounts = () => app.db.query('select id from account order by id');
  const before = await accounts();
  expect((await register(schoolForm(change))).body).toMatchObject({
    status: 400,
    detail,
    errors: [{ field }],
  });
  expect(await accounts()).toEqual(before);
});

test('wrong passwords are limited per account, and right ones cost nothing', async () => {
  const [target, colleague] = [schoolForm(), schoolForm()];
  for (const form of [target, colleague])
    await register(form).then(() => confirmByMail(app, form.email));
  for (let i = 0; i < 10; i++)
    expect((await login(target.email, 'school', 'a guess')).status).toBe(401);
  // A slow Redis sends a try to this process's own count, which may allow as many again.
  const refused = await eventually(async () => {
    const reply = await login(target.email, 'school', 'a guess');
    expect(reply.status).toBe(429);
    return reply;
  });
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  for (let i = 0; i < 12; i++) expect((await login(colleague.email)).status).toBe(200);
});
