import { recordOptIn } from '#core/messages/choices/opt-ins';
import { startApp } from '../../../../testing/app.js';
import { Client } from '../../../../testing/client.js';
import {
  addListedPupil,
  addMobileFamily,
  askForCode,
  BORN,
  Handset,
  signInByMobile,
  textsTo,
} from '../../../../testing/mobile.js';
import { startProviders } from '../../../../testing/providers.js';
import { createSchool, newPhone, type TestSchool } from '../../../../testing/school.js';
import { useApp } from '../../../../testing/use-app.js';
import { eventually } from '../../../../testing/wait.js';

const app = useApp();
let school: TestSchool;
beforeAll(async () => {
  school = await createSchool(app);
});

const ask = (phone: string, on = app) => new Client(on).post('/auth/code', { phone });
const another = (code: string) => String((Number(code) + 1) % 1e6).padStart(6, '0');

test("a code makes a parent's account, works once, and is kept nowhere", async () => {
  const { phone } = await addListedPupil(app, school);
  const code = await askForCode(app, phone);
  const replies = await Promise.all([1, 2, 3].map(() => new Handset(app, phone).login({ code })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  expect(replies.find(({ status }) => status === 200).body.user).toMatchObject({
    ...{ userType: 'parent', email: null, mobile: phone, name: phone },
  });
  const kept = await app.db.query(
    `select to_jsonb(d) as row from delivery d union all select to_jsonb(c) from mobile_code c`,
  );
  expect(JSON.stringify([kept, app.logs])).not.toMatch(new RegExp(`[" ]${code}[" .]`));
});

test('the reply is the same for any number, and a code goes only to one that is held', async () => {
  const waiting = await createSchool(app, { approvedAt: null });
  const typed = newPhone();
  await school.head.must('PATCH', '/account', { phone: typed });
  const held = (await addListedPupil(app, school)).phone;
  const others = [newPhone(), typed, (await addListedPupil(app, waiting)).phone];
  const { body } = await ask(`+91 ${held}`);
  expect(await textsTo(app, held)).toHaveLength(1);
  for (const phone of others) {
    expect(await ask(phone)).toMatchObject({ status: 200, body });
    expect(await textsTo(app, phone)).toEqual([]);
  }
  expect((await ask('12345')).body.errors).toMatchObject([{ field: 'phone' }]);

  for (const phone of [held, others[0]]) {
    const statuses = [];
    for (let i = 0; i < 5; i++) statuses.push((await ask(phone)).status);
    expect(statuses).toEqual([200, 200, 200, 200, 429]);
  }
});

test("a wrong, replaced or somebody else's code opens nothing, and nor does one guessed at five times", async () => {
  const [mine, theirs] = [await addListedPupil(app, school), await addListedPupil(app, school)];
  const handset = new Handset(app, mine.phone);
  const replaced = await askForCode(app, mine.phone);
  const code = await askForCode(app, mine.phone);
  for (const wrong of [replaced, await askForCode(app, theirs.phone), another(code), another(code)])
    expect((await handset.login({ code: wrong })).body.code).toBe('invalid-credentials');
  expect((await handset.login({ code: '12' })).body.errors).toMatchObject([{ field: 'code' }]);
  expect((await handset.login({ code })).status).toBe(200);

  const next = await askForCode(app, mine.phone);
  await Promise.all(Array.from({ length: 12 }, () => handset.login({ code: another(next) })));
  expect((await handset.login({ code: next })).status).toBe(401);
  const counted = await app.db.query('select max(wrong_tries) as most from mobile_code');
  expect(counted).toEqual([{ most: 5 }]);
});

test('a new device needs a date of birth, with the same code, and a known one does not', async () => {
  const { parent, phone } = await addMobileFamily(app, school);
  expect((await parent.login()).status).toBe(200);

  const tablet = new Handset(app, phone);
  const code = await askForCode(app, phone);
  for (const dateOfBirth of [undefined, '2016-03-15']) {
    expect(await tablet.login({ code, dateOfBirth })).toMatchObject({
      status: 401,
      body: { code: 'birth-date-needed' },
    });
  }
  const { body } = await tablet.login({ code, dateOfBirth: BORN, whatsapp: true });
  expect(body.user.id).toBe(parent.id);
  expect((await tablet.login()).status).toBe(200);
  expect((await textsTo(app, phone))[0].channel).toBe('whatsapp');
});

test('a code goes by SMS once WhatsApp is unticked, whatever the office has recorded', async () => {
  const { parent, phone } = await addMobileFamily(app, school);
  await recordOptIn(app.db, [phone], { how: 'paper', schoolId: school.id });
  await parent.must('PATCH', '/account/alerts', { whatsapp: false });
  await askForCode(app, phone);
  expect((await textsTo(app, phone)).map(({ channel }) => channel)).toEqual(['sms', 'sms']);
});

test("a recycled number's owner has five guesses in all, and can start again with nothing", async () => {
  const { parent, phone } = await addMobileFamily(app, school);
  const stranger = new Handset(app, phone);
  const code = await askForCode(app, phone);
  const days = [1, 2, 3, 4, 5, 6, 7].map((day) => `2016-01-0${day}`);
  await Promise.all(days.map((dateOfBirth) => stranger.login({ code, dateOfBirth })));
  expect((await stranger.login({ dateOfBirth: BORN })).body.detail).toMatch(/too many wrong dates/);

  const { body } = await stranger.login({ newOwner: true });
  expect(body.user).toMatchObject({ name: phone });
  expect((await parent.get('/children')).status).toBe(401);
  await stranger.must('POST', '/children', { dateOfBirth: BORN });
  expect(await stranger.children()).toEqual(['Your child: pending']);
});

test('whoever signed in to an empty account earlier is signed out when it gets its first child', async () => {
  const { phone } = await addListedPupil(app, school);
  const [earlier, later] = [await signInByMobile(app, phone), await signInByMobile(app, phone)];
  await later.must('POST', '/children', { dateOfBirth: BORN });
  expect((await earlier.get('/children')).status).toBe(401);
});

test('a code lasts ten minutes', async () => {
  const { phone } = await addListedPupil(app, school);
  const code = await askForCode(app, phone);
  app.clock.set(new Date(app.clock.now().getTime() + 601_000).toISOString());
  expect((await new Handset(app, phone).login({ code })).status).toBe(401);
});

test("a retry carries a code that works, and past the day's total only known numbers get one", async () => {
  const providers = await startProviders();
  const env = { ...providers.env, SMS_TEMPLATE_CODE: 't-code', CODES_PER_DAY: '1' };
  const live = await startApp({ env });
  try {
    const own = await createSchool(live);
    const [known, fresh] = [await addListedPupil(live, own), await addListedPupil(live, own)];
    providers.script.set(`91${known.phone}`, [[503]]);
    const { body } = await ask(known.phone, live);
    await eventually(() => expect(providers.textsTo(known.phone)).toHaveLength(1));
    const { code } = providers.textsTo(known.phone)[0];
    expect((await new Handset(live, known.phone).login({ code })).status).toBe(200);

    expect((await ask(fresh.phone, live)).body).toEqual(body);
    await ask(known.phone, live);
    await live.settled();
    expect([known, fresh].map(({ phone }) => providers.textsTo(phone).length)).toEqual([2, 0]);

    // As on a service that has no template for codes.
    live.db.paid.templates.sms = [];
    expect((await new Client(live).must('GET', '/site')).codes).toBeNull();
    expect((await ask(known.phone, live)).status).toBe(403);
    const { items } = await own.head.must('POST', '/guardian-invitations/slips', {});
    expect(items[0].code).toHaveLength(32);
  } finally {
    await live.stop();
    await providers.stop();
  }
});
