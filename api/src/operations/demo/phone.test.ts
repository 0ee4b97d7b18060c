import { RING_SECONDS } from '#domain/messages/calls';
import { readConfig } from '#platform/config';
import { Client } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { recordOptIn } from '#core/messages/choices/opt-ins';
import { playTwiml } from '#core/operations/demo/providers/twiml';

const app = useApp();
const anyone = () => new Client(app);
let school;

beforeAll(async () => {
  school = await createSchool(app);
});

/** A missing child whose guardian has agreed to WhatsApp, and that guardian's phone. */
async function missingChild(name: string, { guardians = 1 } = {}) {
  const { pupil, parent } = await school.addFamily({ name });
  if (guardians === 2) await school.addContact(pupil.id, { position: 2 });
  const [{ phone }, second] = await app.db.query(
    `select phone from contact join student_contact on contact_id = id
     where student_id = $1 order by position`,
    [pupil.id],
  );
  await recordOptIn(app.db, [phone], { how: 'paper' });
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  const issue = async () => (await school.head.issuesOf(pupil))[0];
  return { parent, phone, secondPhone: second?.phone, issue };
}

/** Newest first. */
async function on(phone: string, channel: string) {
  await app.settled();
  const { items } = await anyone().must('GET', `/demo/messages?to=${phone}`);
  return items.filter((message) => message.channel === channel);
}

const receiptsOf = (phone: string) =>
  app.db.query(
    `select channel, delivered_at is not null as delivered, read_at is not null as read
     from delivery where address = $1 and channel <> 'voice' order by channel`,
    [phone],
  );
const call = ({ id }, action: string, key?: string) =>
  anyone().post(`/demo/calls/${id}`, { action, key });

test('a message is delivered with no page open, read once opened, and answered by its button', async () => {
  const { parent, phone, issue } = await missingChild('Asha Rao');
  const [[alert], [sms]] = [await on(phone, 'whatsapp'), await on(phone, 'sms')];
  expect(alert).toMatchObject({ state: 'delivered', text: expect.stringContaining('Asha Rao') });
  expect(await receiptsOf(phone)).toEqual([
    { channel: 'sms', delivered: true, read: false },
    { channel: 'whatsapp', delivered: true, read: false },
  ]);
  // The released route has the SMS, and nothing of the newer channels.
  expect((await anyone().must('GET', `/demo/mail?to=${phone}`)).items).toMatchObject([
    { id: sms.id, subject: expect.stringMatching(/^SMS: Haazir: Asha Rao/) },
  ]);

  const holder = () => anyone().must('GET', `/demo/phone?to=${parent.email}`);
  expect(await holder()).toMatchObject({ phone, pupils: ['Asha Rao'], unread: 3, isRinging: true });
  await anyone().must('POST', '/demo/read', { ids: [alert.id, sms.id] });
  expect((await receiptsOf(phone)).map(({ read }) => read)).toEqual([false, true]);
  expect((await holder()).unread).toBe(1);

  const press = (index: number) => anyone().post(`/demo/messages/${alert.id}/button`, { index });
  expect((await press(alert.buttons.length)).status).toBe(404);
  expect(await issue()).toMatchObject({ accountedFor: false });
  await press(alert.buttons.indexOf('Safe with me'));
  expect(await issue()).toMatchObject({ accountedFor: true });
  expect(await on(phone, 'whatsapp')).toContainEqual(
    expect.objectContaining({ isFromPhone: true, text: 'Safe with me' }),
  );
  // Twilio would have been told to stop ringing.
  expect(await on(phone, 'voice')).toMatchObject([{ state: 'canceled' }]);
});

test('typed text is answered, and STOP ends WhatsApp', async () => {
  const { phone } = await missingChild('Bela Sen');
  await app.settled();
  const type = (text: string) => anyone().must('POST', '/demo/whatsapp', { from: phone, text });
  await type('<b>On my way</b>');
  expect((await on(phone, 'whatsapp')).slice(0, 2)).toMatchObject([
    { isFromPhone: false, buttons: [] },
    { isFromPhone: true, text: '<b>On my way</b>' },
  ]);
  await type('STOP');
  expect(
    await app.db.query('select from whatsapp_opt_in where stopped_at is not null'),
  ).toHaveLength(1);
});

test('a call speaks once answered, takes keys only then, and only until it ends', async () => {
  const { phone, issue } = await missingChild('Chetan Das');
  const [ringing] = await on(phone, 'voice');
  expect((await call(ringing, 'press', '1')).body.detail).toBe('Answer the call first');
  await call(ringing, 'answer');
  expect(await on(phone, 'voice')).toMatchObject([
    { state: 'in-progress', text: expect.stringContaining('Chetan Das') },
  ]);
  expect((await call(ringing, 'answer')).status).toBe(409);
  expect((await call(ringing, 'press', '12')).status).toBe(400);
  await call(ringing, 'press', '1');
  expect(await issue()).toMatchObject({ accountedFor: false });
  await call(ringing, 'hang-up');
  expect((await call(ringing, 'press', '9')).status).toBe(409);
  expect(await issue()).toMatchObject({ accountedFor: false });
});

test('a call that is declined, or that rings out, passes to the next guardian', async () => {
  const declined = await missingChild('Dev Jain', { guardians: 2 });
  await call((await on(declined.phone, 'voice'))[0], 'decline');
  expect(await on(declined.secondPhone, 'voice')).toMatchObject([{ state: 'ringing' }]);

  const { phone, secondPhone } = await missingChild('Esha Nair', { guardians: 2 });
  expect(await on(secondPhone, 'voice')).toEqual([]);
  app.clock.advance(RING_SECONDS + 1);
  expect(await on(phone, 'voice')).toMatchObject([{ state: 'no-answer' }]);
  expect(await on(secondPhone, 'voice')).toMatchObject([{ state: 'ringing' }]);
});

test('finds a phone by name, and has one for a number that nobody holds', async () => {
  const pupil = await school.addPupil();
  await app.db.query(`update contact set name = 'Uma 100% Rao' where id = $1`, [pupil.contactId]);
  const find = async (search: string) =>
    (await anyone().must('GET', `/demo/phones?search=${encodeURIComponent(search)}`)).items;
  expect(await find('%')).toMatchObject([
    { name: 'Uma 100% Rao', email: pupil.email, lastAt: null },
  ]);
  expect(await find('')).not.toContainEqual(expect.objectContaining({ email: pupil.email }));
  expect(await anyone().must('GET', '/demo/phone?to=5551234567')).toMatchObject({
    name: null,
    phone: '5551234567',
    email: null,
  });
});

test("another site's page cannot use the phone", async () => {
  const body = { from: '5551234567', text: 'STOP' };
  const headers = { origin: 'https://elsewhere.example' };
  expect((await anyone().send('POST', '/demo/whatsapp', body, headers)).status).toBe(403);
  expect(await on(body.from, 'whatsapp')).toEqual([]);
});

test.each(['true', 'false'])(
  "without the private inbox, with DEMO_MODE=%s, the demo's signing secrets do not exist",
  (DEMO_MODE) => {
    const { webhookSecrets, voice } = readConfig({
      ...app.variables,
      DEMO_MODE,
      PRIVATE_INBOX: 'false',
    });
    expect([...Object.values(webhookSecrets), voice].filter(Boolean)).toEqual([]);
  },
);

test('TwiML is played as far as the first wait for a key', () => {
  const say = '<Say language="hi-IN">A &amp; B</Say>';
  const xml = `<Response><Gather action="/a?b=1&amp;c=2">${say}${say}</Gather><Say>Bye</Say></Response>`;
  expect(playTwiml(xml)).toEqual({
    turns: [{ said: 'A & B', language: 'hi-IN' }],
    keysTo: '/a?b=1&c=2',
  });
});
