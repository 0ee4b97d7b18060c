import { MESSAGES } from '#contracts/specified-texts';
import { Client, PASSWORD } from '#testing/client';
import { createSchool, newEmail } from '#testing/school';
import { mailedToken, parentForm, reauthenticate, schoolForm } from '#testing/sign-up';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
const NEW_PASSWORD = 'another good one';
let school, parent, pupil;

beforeEach(async () => {
  school = await createSchool(app);
  ({ parent, pupil } = await school.addFamily());
});

const post = (path, body) => new Client(app).post(`/auth/${path}`, body);
const signsIn = async (email, password = PASSWORD) =>
  (await post('login', { email, password, userType: 'parent' })).status === 200;
const works = async ({ token }) =>
  (await Object.assign(new Client(app), { token }).get('/account')).status === 200;

async function resetToken(email = parent.email) {
  await post('forgot-password', { email });
  return mailedToken(app, email, /Reset/);
}

async function changeToken(newEmail) {
  await parent.must('POST', '/account/email', { newEmail, password: PASSWORD });
  return mailedToken(app, newEmail, /new email/);
}

const PURPOSES = {
  'confirm-email': [
    24 * 3600,
    async () => {
      const form = schoolForm();
      await post('register', form);
      return mailedToken(app, form.email, /Confirm/);
    },
  ],
  'reset-password': [3600, () => resetToken()],
  'confirm-email-change': [24 * 3600, () => changeToken(newEmail())],
  'confirm-reauthentication': [
    900,
    () =>
      parent
        .post('/account/reauthentication')
        .then(() => mailedToken(app, parent.email, /it is you/)),
  ],
};

describe.each(Object.entries(PURPOSES))('a token for %s', (route, [life, getToken]) => {
  const spend = async (at, token) =>
    (await post(at, { token, name: 'X', password: PASSWORD })).status;
  const purpose =
    { 'confirm-email-change': 'change-email', 'confirm-reauthentication': 'reauthenticate' }[
      route
    ] ?? route;
  const stateOf = async (token) => (await post('mailed-link', { token, purpose })).body.state;

  test('works once, and for nothing else', async () => {
    const token = await getToken();
    for (const other of [...Object.keys(PURPOSES), 'accept-invitation'].filter(
      (each) => each !== route,
    )) {
      expect([other, await spend(other, token)]).toEqual([other, 422]);
    }
    app.clock.advance(life - 120);
    expect(await stateOf(token)).toBe('open');
    expect([await spend(route, token), await spend(route, token)]).toEqual([200, 422]);
    expect(await stateOf(token)).toBe('done');
  });

  test('expires', async () => {
    const token = await getToken();
    app.clock.advance(life);
    expect([await stateOf(token), await spend(route, token)]).toEqual(['invalid', 422]);
  });
});

describe('a reset', () => {
  test('answers alike for an unknown address, also when asked too often', async () => {
    const ask = async (email) => {
      const { status, body } = await post('forgot-password', { email });
      return [status, body.message];
    };
    const unknown = newEmail();
    expect(await ask(unknown)).toEqual(await ask(parent.email));
    for (const email of [unknown, parent.email])
      await eventually(async () => expect(await ask(email)).toEqual([429, undefined]));
    await app.settled();
    expect(await app.mails(unknown)).toEqual([]);
    // Whoever used up the limit has only sent the owner links that work.
    const token = await mailedToken(app, parent.email, /Reset/);
    expect((await post('reset-password', { token, password: NEW_PASSWORD })).status).toBe(200);
  });

  test('ends every sign-in, socket, other link and change of address', async () => {
    const { socket } = await listen(app, parent.token);
    const [moving, first, second] = [
      await changeToken(newEmail()),
      await resetToken(),
      await resetToken(),
    ];
    await post('reset-password', { token: second, password: NEW_PASSWORD });

    expect([await works(parent), (await parent.post('/auth/refresh')).status]).toEqual([
      false,
      401,
    ]);
    await eventually(() => expect(socket.connected).toBe(false));
    expect((await post('reset-password', { token: first, password: PASSWORD })).status).toBe(422);
    expect((await post('confirm-email-change', { token: moving })).status).toBe(422);
    expect([await signsIn(parent.email), await signsIn(parent.email, NEW_PASSWORD)]).toEqual([
      false,
      true,
    ]);
    await app.mailTo(parent.email, /password was changed/);
  });

  test('lets in the browser that made it, whatever strangers have guessed', async () => {
    const login = (from, password) =>
      from.post('/auth/login', { email: parent.email, password, userType: 'parent' });
    await eventually(async () =>
      expect((await login(new Client(app), 'a guess')).status).toBe(429),
    );
    const browser = new Client(app);
    await browser.must('POST', '/auth/reset-password', {
      token: await resetToken(),
      password: NEW_PASSWORD,
    });
    expect((await login(browser, NEW_PASSWORD)).status).toBe(200);
  });

  test('takes six characters, but not fewer or a common one, and a refusal keeps the link', async () => {
    const token = await resetToken();
    const reset = async (password) => (await post('reset-password', { token, password })).body;
    expect((await reset('x7#kq')).detail).toBe('Password must be at least 6 characters long');
    expect((await reset('Qwerty')).detail).toBe(MESSAGES.passwordCommon);
    expect((await reset('x7#kqz')).message).toBe('Password reset successful');
    expect((await post('register', schoolForm({ password: 'password1' }))).body.detail).toBe(
      MESSAGES.passwordCommon,
    );
  });

  test("lets an address's owner take over a stranger's unconfirmed sign-up", async () => {
    const { email } = await school.addPupil({ name: 'Bela Sen' });
    await post('register', parentForm(school.id, { email, childName: 'Bela' }));
    await post('reset-password', { token: await resetToken(email), password: NEW_PASSWORD });
    expect([await signsIn(email), await signsIn(email, NEW_PASSWORD)]).toEqual([false, true]);
  });
});

describe('a change of address', () => {
  test('warns the old one, and moves sign-in and alerts once the new one confirms', async () => {
    const [mistyped, address] = [newEmail(), newEmail()];
    const [stale, oldReset, token] = [
      await changeToken(mistyped),
      await resetToken(),
      await changeToken(address),
    ];
    expect((await app.mailTo(parent.email, /moving/)).text).toContain(address);
    expect(await parent.must('GET', '/account')).toMatchObject({
      email: parent.email,
      pendingEmail: address,
    });
    expect((await post('confirm-email-change', { token: stale })).status).toBe(422);

    expect(
      (await post('confirm-email-change', { token, email: 'evil@example.com' })).body.email,
    ).toBe(address);
    expect([await signsIn(parent.email), await signsIn(address)]).toEqual([false, true]);
    expect((await post('reset-password', { token: oldReset, password: NEW_PASSWORD })).status).toBe(
      422,
    );
    await parent.mark(pupil, 'present');
    await school.head.mark(pupil, 'absent');
    await app.mailTo(address, /Missing/);
  });

  test('is refused with the specified messages', async () => {
    const ask = async (newEmail, password = PASSWORD) =>
      (await parent.post('/account/email', { newEmail, password })).body.detail;
    expect(await ask('')).toBe('Please enter your new email address');
    expect(await ask(newEmail(), '')).toBe('Please enter your password to confirm');
    expect(await ask(newEmail(), 'wrong')).toBe('Incorrect password. Please try again.');
    expect(await ask(parent.email.toUpperCase())).toBe(
      'New email address must be different from your current email',
    );
    expect(await ask(school.head.email)).toBe(MESSAGES.emailTaken);

    const form = schoolForm();
    const token = await changeToken(form.email);
    await post('register', form);
    expect((await post('confirm-email-change', { token })).body).toMatchObject({
      status: 409,
      detail: MESSAGES.emailTakenSince,
    });
  });
});

test('changing the password keeps this device and signs out the others', async () => {
  const laptop = await new Client(app).signIn({ email: parent.email, userType: 'parent' });
  expect(
    (await parent.post('/account/password', { currentPassword: 'wrong', password: NEW_PASSWORD }))
      .status,
  ).toBe(403);
  await parent.must('POST', '/account/password', {
    currentPassword: PASSWORD,
    password: NEW_PASSWORD,
  });
  expect([
    await works(parent),
    await works(laptop),
    await signsIn(parent.email, NEW_PASSWORD),
  ]).toEqual([true, false, true]);
});

test('devices are listed, and can be signed out one by one', async () => {
  const laptop = await new Client(app).signIn({ email: parent.email, userType: 'parent' });
  const { items } = await parent.must('GET', '/account/sessions');
  expect(items.map(({ current }) => current)).toEqual([false, true]);
  await parent.must('DELETE', `/account/sessions/${items[0].id}`);
  expect([await works(parent), await works(laptop)]).toEqual([true, false]);
});

test("details change, and a school's phone stays unique", async () => {
  expect(await parent.must('PATCH', '/account', { name: ' प्रिया ', phone: '' })).toMatchObject({
    name: 'प्रिया',
    phone: null,
  });
  expect((await parent.patch('/account', { userType: 'admin' })).status).toBe(400);
  expect(await school.head.must('PATCH', '/school', { city: 'Dwarka' })).toMatchObject({
    name: 'Neem Tree School',
    city: 'Dwarka',
  });
  const { phone } = await (await createSchool(app)).head.must('GET', '/school');
  expect((await school.head.patch('/school', { phone })).body.detail).toBe(MESSAGES.phoneTaken);
});

test('deleting an account needs this sign-in to have just reauthenticated, and keeps the child protected', async () => {
  const laptop = await new Client(app).signIn({ email: parent.email, userType: 'parent' });
  const refusal = async (who) => (await who.send('DELETE', '/account')).body.code;
  await parent.mark(pupil, 'present');
  await reauthenticate(app, parent);
  expect(await refusal(laptop)).toBe('reauthentication-required');
  app.clock.advance(600);
  expect(await refusal(parent)).toBe('reauthentication-required');

  await reauthenticate(app, parent);
  await parent.must('DELETE', '/account');
  expect([await works(parent), await signsIn(parent.email)]).toEqual([false, false]);
  await school.head.mark(pupil, 'absent');
  await app.mailTo(parent.email, /Missing/);
});
