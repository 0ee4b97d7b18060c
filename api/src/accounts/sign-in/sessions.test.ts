import { Client, PASSWORD } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
let head;
beforeEach(async () => {
  ({ head } = await createSchool(app));
});

const holding = (held) => Object.assign(new Client(app), held);
const refresh = (cookie) => holding({ cookie }).post('/auth/refresh');
const statusWith = async (token) => (await holding({ token }).get('/school')).status;

test('the refresh token is an HttpOnly cookie for the sign-in routes alone', async () => {
  const { headers, body } = await new Client(app).post('/auth/login', {
    email: head.email,
    password: PASSWORD,
    userType: 'school',
  });
  const [value, ...attributes] = headers.getSetCookie()[0].split('; ');
  expect(attributes).toEqual(
    expect.arrayContaining(['HttpOnly', 'SameSite=Strict', 'Path=/api/v1/auth']),
  );
  expect(JSON.stringify(body)).not.toContain(value.split('=')[1]);
});

test('an access token lasts fifteen minutes, and the cookie gets another', async () => {
  app.clock.advance(14 * 60);
  expect(await statusWith(head.token)).toBe(200);
  app.clock.advance(60);
  expect(await statusWith(head.token)).toBe(401);
  expect(await statusWith((await refresh(head.cookie)).body.accessToken)).toBe(200);
});

test('two tabs may spend one cookie, but a replay after ten seconds ends the sign-in', async () => {
  const tabs = [holding({ cookie: head.cookie }), holding({ cookie: head.cookie })];
  const replies = await Promise.all(tabs.map((tab) => tab.post('/auth/refresh')));
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect(tabs[0].cookie).not.toBe(head.cookie);

  app.clock.advance(11);
  expect((await refresh(head.cookie)).status).toBe(401);
  expect((await refresh(tabs[0].cookie)).status).toBe(401);
  expect(await statusWith(replies[0].body.accessToken)).toBe(401);
});

describe('a renewal whose reply was lost', () => {
  const renew = async (cookie, key) => {
    const { status, headers } = await refresh(`${cookie}; haazir_renewal=${key}`);
    const cookies = headers.getSetCookie().map((each) => each.split(';')[0]);
    expect(cookies[0]).toBe('haazir_renewal=');
    return { status, cookie: cookies[1] };
  };
  let lost;
  beforeEach(async () => {
    lost = await renew(head.cookie, 'one');
    app.clock.advance(3600);
  });

  test('is answered again, with the same token, to whoever has its key', async () => {
    expect(await renew(head.cookie, 'one')).toEqual({ status: 200, cookie: lost.cookie });
    expect((await refresh(lost.cookie)).status).toBe(200);
  });

  test('ends the sign-in if it is tried with another key', async () => {
    expect((await renew(head.cookie, 'two')).status).toBe(401);
    expect((await refresh(lost.cookie)).status).toBe(401);
  });

  test('ends the sign-in if somebody has used the token in that reply', async () => {
    const next = await renew(lost.cookie, 'two');
    app.clock.advance(11);
    expect((await renew(head.cookie, 'one')).status).toBe(401);
    expect((await refresh(next.cookie)).status).toBe(401);
  });
});

test('a cookie lapses after thirty days unused', async () => {
  app.clock.advance(30 * 86_400);
  expect((await refresh(head.cookie)).status).toBe(401);
});

test.each(['token', 'cookie'])(
  'signing out by the %s ends that sign-in and no other',
  async (held) => {
    const laptop = await new Client(app).signIn({ email: head.email, userType: 'school' });
    await holding({ [held]: head[held] }).must('POST', '/auth/logout');
    expect([await statusWith(head.token), (await refresh(head.cookie)).status]).toEqual([401, 401]);
    expect(await statusWith(laptop.token)).toBe(200);
  },
);

test("another site's page cannot use the cookie", async () => {
  const from = async (origin) =>
    (await head.send('POST', '/auth/refresh', undefined, { origin })).status;
  expect([
    await from('https://elsewhere.example'),
    await from('null'),
    await from(app.url),
  ]).toEqual([403, 403, 200]);
});

test("a stranger on the same network cannot lock out the owner's browser", async () => {
  const login = (email, password, cookie) =>
    holding({ cookie }).post('/auth/login', { email, password, userType: 'school' });
  const markOf = async ({ email }) =>
    (await login(email, PASSWORD)).headers.getSetCookie()[1].split(';')[0];
  const [owners, strangers] = [await markOf(head), await markOf((await createSchool(app)).head)];
  await eventually(async () => expect((await login(head.email, 'a guess')).status).toBe(429));
  await eventually(async () =>
    expect((await login(head.email, PASSWORD, strangers)).status).toBe(429),
  );
  expect((await login(head.email, PASSWORD, owners)).status).toBe(200);
});
