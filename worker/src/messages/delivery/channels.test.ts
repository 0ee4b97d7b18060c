import { sendNotice } from '#core/messages/delivery/send-notice';
import { signedInAdmin } from '#testing/admin';
import { MORNING, startApp } from '#testing/app';
import { Client } from '#testing/client';
import { startProviders } from '#testing/providers';
import { createSchool, newEmail, newPhone } from '#testing/school';
import { listen } from '#testing/socket';
import { eventually } from '#testing/wait';
import { Pusher } from '../channels/push.js';
import { Texter } from '../channels/sms.js';

let providers, app, school, head, pupil, parent, phone, device;

beforeAll(async () => {
  providers = await startProviders();
  app = await startApp({ env: providers.env });
});
afterAll(async () => {
  await providers.stop();
  await app.stop();
});
beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
  [phone, device] = [newPhone(), providers.newDevice()];
  await parent.must('PATCH', '/account', { phone });
  await parent.must('PUT', '/account/push', device.subscription);
});

async function goMissing() {
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
}
const issue = async () => (await head.must('GET', '/issues')).items[0];
const timeline = async () =>
  (await head.must('GET', `/issues/${(await issue()).id}`)).timeline.map(({ text }) => text);
const heard = async () => (
  await app.settled(),
  [
    (await app.mails(parent.email)).length,
    providers.textsTo(phone).length,
    device.received().length,
  ]
);

test('a missing child goes by mail, SMS and an encrypted push, and so does the all-clear', async () => {
  await goMissing();
  expect(await heard()).toEqual([1, 1, 1]);
  const link = expect.stringMatching(/\/reply\?token=[\da-f]{32}$/);
  expect(providers.textsTo(phone)).toEqual([
    {
      template: 't-missing',
      mobiles: `91${phone}`,
      name: 'Asha Rao',
      school: 'Neem Tree School',
      day: 'Wed 22 Jul',
      link: expect.stringMatching(new RegExp(`^${app.url}/api/r\\?[a-z\\d]{16}$`)),
    },
  ]);
  const { pushKey } = await parent.must('GET', '/account/alerts');
  const [push] = device.received();
  expect(push).toMatchObject({
    title: 'Missing: Asha Rao (5th-A) is not in class on Wed 22 Jul',
    url: link,
    urgent: true,
    headers: {
      ttl: '21600',
      urgency: 'high',
      'content-encoding': 'aes128gcm',
      authorization: expect.stringContaining(`k=${pushKey}`),
    },
  });
  expect(await timeline()).toContain(
    'Alert to The guardian: sent by mail, sent by push, sent by SMS.',
  );

  await new Client(app).must('POST', '/reply-links/answer', {
    token: push.url.split('=')[1],
    answer: 'at-home',
  });
  expect(await heard()).toEqual([2, 2, 2]);
  expect(device.received()[1]).toMatchObject({
    title: expect.stringMatching(/^All clear/),
    tag: push.tag,
    headers: {
      topic: (await issue()).id.replaceAll('-', ''),
      authorization: push.headers.authorization,
    },
  });
  expect(device.received()[1].headers.topic).toBe(push.headers.topic);
});

test("an SMS's short link opens the reply page in the reader's language, and staff's opens Monitoring", async () => {
  const headsPhone = newPhone();
  await head.must('PATCH', '/account', { phone: headsPhone });
  await parent.must('PATCH', '/account', { language: 'hi' });
  await goMissing();
  await app.settled();
  const follow = async (number, more = '') =>
    (await fetch(providers.textsTo(number)[0].link + more, { redirect: 'manual' })).headers.get(
      'location',
    );
  const [, token] = /^\/reply\?token=(\w+)&lang=hi$/.exec(await follow(phone, '&utm_source=app'));
  expect(await new Client(app).must('POST', '/reply-links/view', { token })).toMatchObject({
    studentName: 'Asha Rao',
  });
  expect(await follow(headsPhone)).toBe('/school-dashboard/monitoring');
});

test('a name in an Indian script sets the Unicode flag, and the test has the shape of an alert', async () => {
  const other = await school.addFamily({ name: 'आशा (छोटी) राव' });
  const [{ phone: number }] = (await head.must('GET', `/students/${other.pupil.id}/contacts`))
    .items;
  await other.parent.mark(other.pupil, 'present');
  await head.mark(other.pupil, 'absent');
  await parent.must('POST', '/account/test-alert');
  await app.settled();
  const [[alert], [trial]] = [providers.textsTo(number), providers.textsTo(phone)];
  expect(alert).toMatchObject({ name: 'आशा छोटी राव', unicode: 1 });
  expect(trial).toMatchObject({
    template: 't-test',
    unicode: undefined,
    link: `${app.url}/api/r?alerts`,
  });
  expect(Object.keys(trial)).toEqual(Object.keys(alert));
});

test('staff get one SMS for many missing children, and one when the last is found', async () => {
  const headsPhone = newPhone();
  await head.must('PATCH', '/account', { phone: headsPhone });
  const pupils = [];
  while (pupils.length < 6) pupils.push(await school.addPupil({ name: `Pupil ${pupils.length}` }));
  await app.db.query(
    `insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_at)
     select school_id, student_id, id, $2, 'parent', 'present', true, $3 from enrolment where student_id = any($1)`,
    [pupils.map(({ id }) => id), app.today(), app.db.now],
  );
  // On most days somebody else is away without word.
  const marks = [pupil, ...pupils].map(({ id }) => ({ studentId: id, status: 'absent' }));
  await head.must('PUT', `/classes/${school.classId}/registers/${app.today()}`, { marks });
  await app.settled();
  const group = {
    name: 'A group of 6 pupils',
    school: 'Neem Tree School',
    link: `${app.url}/api/r?school`,
  };
  expect(providers.textsTo(headsPhone)).toMatchObject([{ template: 't-missing', ...group }]);

  await app.db.query(
    `insert into summary_line (school_id, account_id, issue_id, told, told_at)
     select school_id, $2, id, 'unexplained', $3 from issue where student_id = $1`,
    [pupil.id, head.id, app.db.now],
  );
  const issueIds = [];
  for (const each of pupils) issueIds.push((await head.issuesOf(each))[0].id);
  await head.must('POST', '/issue-arrivals', { issueIds, reason: 'The bus was late' });
  await app.settled();
  app.clock.advance(35);
  await app.settled();
  expect(providers.textsTo(headsPhone).slice(1)).toMatchObject([
    { template: 't-all-clear', ...group },
  ]);
});

test('a school that is delisted during a search still tells its staff, and the family gets its all-clear', async () => {
  await goMissing();
  expect(await heard()).toEqual([1, 1, 1]);
  const admin = await signedInAdmin(app);
  await app.worker.stop();
  const summary = {
    type: 'summary',
    kind: 'missing',
    school: 'Neem Tree School',
    date: app.today(),
    pupils: ['Bela', 'Chand'],
  };
  const reader = { side: 'school', name: 'The head', accountId: head.id, address: head.email };
  await app.db.transaction((tx) =>
    sendNotice(tx, { schoolId: school.id, approved: true }, [reader], () => summary),
  );
  await admin.must('POST', `/admin/schools/${school.id}/reject`);
  await head.must('POST', `/issues/${(await issue()).id}/replies`, { answer: 'found' });
  await app.worker.start();
  expect(await heard()).toEqual([2, 2, 2]);
  expect(providers.textsTo(phone)[1].template).toBe('t-all-clear');
  expect((await app.mails(head.email)).map(({ subject }) => subject)).toContainEqual(
    expect.stringMatching(/^Missing: 2 pupils/),
  );
});

test("a parent's choice of channels holds for all but a missing child", async () => {
  await parent.must('PATCH', '/account/alerts', { mail: false, sms: false });
  await head.mark(pupil, 'absent');
  await app.settled();
  app.clock.advance(300);
  expect(await heard()).toEqual([0, 0, 1]);
  await parent.mark(pupil, 'present');
  expect(await heard()).toEqual([1, 1, 2]);
});

test('a provider that hangs or fails delays no other channel, and is tried again', async () => {
  providers.script.set(`91${phone}`, ['hang', [429, { type: 'error' }]]);
  providers.script.set(device.path, [[503]]);
  await goMissing();
  await app.mailTo(parent.email, /Missing/);
  await eventually(() => expect(device.received()).toHaveLength(1));
  await eventually(() => expect(providers.script.get(`91${phone}`)).toHaveLength(1));
  expect(providers.textsTo(phone)).toEqual([]);

  providers.dropConnections();
  expect(await heard()).toEqual([1, 1, 1]);
  expect(await issue()).toMatchObject({ onCallList: false });
});

test('each provider is given up on after its patience', async () => {
  providers.script.set(`91${phone}`, ['hang']).set(device.path, ['hang']);
  const [{ id }] = await app.db.query('select id from push_subscription where account_id = $1', [
    parent.id,
  ]);
  const message = {
    notice: { type: 'test' },
    subject: 'Test',
    topic: 'test',
    letter: { paragraphs: [] },
  };
  await expect(new Texter(app.platform, 50).send({ ...message, address: phone })).rejects.toThrow(
    'timeout',
  );
  await expect(new Pusher(app.platform, 50).send({ ...message, address: id })).rejects.toThrow(
    'timeout',
  );
});

test('a bad number is final, even in a 200, and a dead subscription stays off until it is turned on', async () => {
  providers.script
    .set(`91${phone}`, [[200, { type: 'error', code: '202', message: 'Wrong' }]])
    .set(device.path, [[410]]);
  await goMissing();
  expect(await heard()).toEqual([1, 0, 0]);
  const off = { devices: 0, onThisDevice: false };
  expect(await parent.must('GET', '/account/alerts')).toMatchObject(off);
  const offer = (resuming) =>
    parent.must('PUT', '/account/push', { ...device.subscription, resuming });
  expect(await offer(true)).toMatchObject(off);
  expect(await offer(false)).toMatchObject({ devices: 1, onThisDevice: true });
  expect(app.logs.join()).toMatch(/"blame":"recipient","code":"202"/);
  expect(
    (await head.must('GET', '/monitoring')).failedDeliveries.map(({ outcome }) => outcome).sort(),
  ).toEqual([
    'the SMS could not be delivered (that number cannot be reached this way)',
    'the push could not be delivered',
  ]);
  expect(await issue()).toMatchObject({ onCallList: false });
});

test('our own faults are tried again, logged with their code, and shown to the admin', async () => {
  const admin = await signedInAdmin(app);
  const faults = async () => (await admin.must('GET', '/admin/health')).faults;
  const refuse = (status, code, message) => [status, { type: 'error', code, message }];
  providers.script
    .set(`91${phone}`, [
      refuse(200, '418', `IP is not whitelisted for 91${phone}`),
      refuse(401, undefined, 'Authentication failure'),
      refuse(200, 301, 'Insufficient balance'),
    ])
    .set(device.path, [[401], [403]]);
  const failsAgain = async (reason) => {
    await eventually(async () =>
      expect((await faults()).at(-1)).toMatchObject({ channel: 'sms', reason, waiting: 1 }),
    );
    await eventually(async () =>
      expect(
        await app.db.query(`select from outbox where job = 'alert-sms' and state = 'queued'`),
      ).toEqual([]),
    );
    app.clock.advance(5);
  };
  await goMissing();
  await failsAgain('MSG91 answered 200: 418: IP is not whitelisted for …');
  await failsAgain('MSG91 answered 401: Authentication failure');
  await failsAgain('MSG91 answered 200: 301: Insufficient balance');

  expect(await heard()).toEqual([1, 1, 1]);
  expect(await faults()).toEqual([]);
  expect(await app.mails(admin.email)).toMatchObject([
    { subject: 'Haazir cannot send SMS', text: expect.stringContaining('Insufficient balance') },
  ]);
  expect(app.logs.join()).toMatch(/"channel":"sms","blame":"service","code":"418"/);
  expect(app.logs.join()).toMatch(/"channel":"push","blame":"service","code":403/);
  expect(app.logs.join()).not.toContain(phone);
});

test("a push service's Retry-After is obeyed", async () => {
  providers.script.set(device.path, [[429, {}, { 'retry-after': '120' }]]);
  await parent.must('POST', '/account/test-alert');
  const [{ runAt }] = await eventually(async () => {
    const rows = await app.db.query(
      `select run_at from outbox where job = 'alert-push' and failures = 1`,
    );
    expect(rows).toHaveLength(1);
    return rows;
  });
  expect(runAt - app.db.now).toBeGreaterThan(100_000);
  app.clock.advance(120);
  expect(await heard()).toEqual([1, 1, 1]);
});

test('a family whose deliveries all fail goes to the call list', async () => {
  const other = await school.addPupil({ email: null });
  const [{ phone: only }] = (await head.must('GET', `/students/${other.id}/contacts`)).items;
  providers.script.set(`91${only}`, [[400, { type: 'error', message: 'Invalid mobile' }]]);
  await head.mark(other, 'absent');
  expect(await head.issuesOf(other)).toMatchObject([{ onCallList: false }]);
  app.clock.advance(300);
  expect(await head.issuesOf(other)).toMatchObject([{ onCallList: true }]);
});

test("without MSG91's reports an SMS that was sent counts, and one that was refused does not", async () => {
  const other = await school.addPupil();
  const [contact] = (await head.must('GET', `/students/${other.id}/contacts`)).items;
  providers.script.set(`91${contact.phone}`, [[200, { type: 'error', message: 'Invalid mobile' }]]);
  for (const each of [pupil, other]) await head.mark(each, 'absent');
  for (const seconds of [300, 301]) {
    await app.settled();
    app.clock.advance(seconds);
  }
  expect(await head.issuesOf(pupil)).toMatchObject([{ onCallList: false }]);
  expect(await head.issuesOf(other)).toMatchObject([{ onCallList: true }]);
});

test('a test alert goes by every channel that the person has', async () => {
  expect(await parent.must('POST', '/account/test-alert')).toEqual({
    mail: 'queued',
    sms: 'queued',
    push: 'queued',
    whatsapp: 'off',
  });
  expect(await heard()).toEqual([1, 1, 1]);
  expect(await head.must('POST', '/account/test-alert')).toEqual({
    mail: 'queued',
    sms: 'no-address',
    push: 'no-address',
    whatsapp: 'off',
  });
});

test('the test obeys the ticks, and goes to every number in use', async () => {
  const [{ phone: held }] = (await head.must('GET', `/students/${pupil.id}/contacts`)).items;
  const { numbers } = await parent.must('PATCH', '/account/alerts', { mail: false });
  expect(numbers).toEqual([phone, held].sort());
  expect(await parent.must('POST', '/account/test-alert')).toMatchObject({
    mail: 'off',
    sms: 'queued',
  });
  expect(await heard()).toEqual([0, 1, 1]);
  expect(providers.textsTo(held)).toHaveLength(1);
});

test('a landline on the account leaves SMS to the mobile that the school holds', async () => {
  await parent.must('PATCH', '/account', { phone: '1123456789' });
  [{ phone }] = (await head.must('GET', `/students/${pupil.id}/contacts`)).items;
  await parent.must('POST', '/account/test-alert');
  await goMissing();
  expect(await heard()).toEqual([2, 2, 2]);
});

test("a subscription must be a browser's, and ends with its sign-in or the next person's", async () => {
  const subscribe = async (change) =>
    (await head.put('/account/push', { ...device.subscription, ...change })).body;
  for (const endpoint of [
    app.url,
    'https://fcm.googleapis.com.example/x',
    'http://fcm.googleapis.com/x',
  ]) {
    expect((await subscribe({ endpoint })).errors).toMatchObject([{ field: 'endpoint' }]);
  }
  expect((await subscribe({ keys: { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) } })).status).toBe(
    400,
  );

  expect((await subscribe({ endpoint: 'https://jmt17.google.com/fcm/send/x' })).devices).toBe(1);
  expect((await subscribe()).devices).toBe(1);
  expect((await parent.must('GET', '/account/alerts')).devices).toBe(0);
  await head.post('/auth/logout');
  expect(
    await app.db.query('select from push_subscription where endpoint = $1', [
      device.subscription.endpoint,
    ]),
  ).toEqual([]);
});

describe('languages', () => {
  const HINDI = /^लापता: .* बुध 22 जुलाई को कक्षा में नहीं है$/;

  test('mail, push, the bell and the socket follow the account, and SMS its template', async () => {
    await parent.must('PATCH', '/account', { language: 'hi' });
    const { socket, issues } = await listen(app, parent.token);
    await goMissing();

    const mail = await app.mailTo(parent.email, HINDI);
    expect(mail.html).toContain('<html lang="hi">');
    expect(mail.text).toMatch(/reply\?token=\w+&lang=hi/);
    await app.mailTo(head.email, /^Missing/);
    await app.settled();
    expect(device.received()[0].title).toMatch(HINDI);
    expect(providers.textsTo(phone)[0].day).toBe('Wed 22 Jul');
    expect((await parent.must('GET', '/notifications')).items[0].text).toMatch(HINDI);
    await eventually(() => expect(issues()[0].description).toContain('का अभी पता नहीं चला'));
    socket.close();
  });

  test("a contact with no account reads their own language, or else the school's", async () => {
    await head.must('PATCH', '/school/settings', { contactLanguage: 'hi' });
    const [follows, own] = [newEmail(), newEmail()];
    const { items } = await head.must('GET', `/students/${pupil.id}/contacts`);
    await head.must('PUT', `/students/${pupil.id}/contacts`, {
      contacts: [...items, { email: follows }, { email: own, language: 'en' }],
    });
    await goMissing();
    await app.mailTo(follows, HINDI);
    await app.mailTo(own, /^Missing/);

    await head.must('POST', '/calendar/closures', {
      from: '2026-08-10',
      to: '2026-08-10',
      name: 'Rain',
    });
    await app.mailTo(follows, /सोम 10 अगस्त को बंद है: Rain$/);
    await app.mailTo(own, /is closed on Mon 10 Aug: Rain$/);
  });

  test('each request is refused in the language that it asks for', async () => {
    const refusal = async (language, status) => {
      const path = `/students/${pupil.id}/attendance/2026-07-21`;
      return (await parent.send('PUT', path, { status }, { 'accept-language': language })).body;
    };
    const [hindi, english] = await Promise.all([refusal('hi-IN,en', 'P'), refusal('fr', 'P')]);
    expect(hindi).toMatchObject({
      code: 'today-only',
      detail: 'अभिभावक केवल आज की उपस्थिति दर्ज कर सकते हैं',
    });
    expect(english.detail).toBe('Parents can only mark attendance for the current day');
    expect((await refusal('hi', 'asleep')).errors).toEqual([
      { field: 'status', message: expect.stringMatching(/^इनमें से एक होना चाहिए: present/) },
    ]);
  });
});
