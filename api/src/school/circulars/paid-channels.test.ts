import { signedInAdmin } from '#testing/admin';
import { type App, MORNING, startApp } from '#testing/app';
import { setBarred } from '#testing/bars';
import { freePort } from '#testing/ports';
import { startProviders } from '#testing/providers';
import { createSchool } from '#testing/school';
import { startTwilio } from '#testing/twilio';
import { eventually } from '#testing/wait';
import { MSG91_WEBHOOK_SECRET, startWhatsApp, webhooksOf } from '#testing/whatsapp';

let app: App, sms, meta, twilio, hooks, school, head;

beforeAll(async () => {
  [sms, meta, twilio] = await Promise.all([startProviders(), startWhatsApp(['en']), startTwilio()]);
  const PORT = String(await freePort());
  twilio.proxy.to = `http://127.0.0.1:${PORT}`;
  const templates = { SMS_TEMPLATE_NOTICE: 't-notice', SMS_TEMPLATE_REHEARSAL: 't-rehearsal' };
  const env = { ...sms.env, ...meta.env, ...twilio.env, ...templates, MSG91_WEBHOOK_SECRET, PORT };
  app = await startApp({ env });
  hooks = webhooksOf(app);
});
beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head } = school);
});
afterAll(async () => {
  await Promise.all([sms.stop(), meta.stop(), twilio.stop()]);
  await app.stop();
});

async function addFamily(name: string, { agreed = true } = {}) {
  const { pupil, parent } = await school.addFamily({ name });
  const { numbers } = await parent.must(
    'PATCH',
    '/account/alerts',
    agreed ? { whatsapp: true } : {},
  );
  const [phone] = numbers;
  return {
    ...{ pupil, parent, phone },
    whatsapp: async () => (await app.settled(), meta.to(phone)),
    texts: async () => (await app.settled(), sms.textsTo(phone).map(({ template }) => template)),
  };
}
const read = async (path) => (await app.settled(), head.must('GET', path));
const reasonsIn = (pupils) =>
  Object.fromEntries(pupils.map(({ name, reasons }) => [name, reasons]));

test('a button answers and changes the answer, a late one undoes nothing, and a barred adult has none', async () => {
  const family = await addFamily('Asha Rao');
  const { id } = await head.must('POST', '/notices', {
    text: 'Picnic\non Friday?',
    asks: 'yes-no',
  });
  const [message] = await family.whatsapp();
  expect(message.text).toContain('“Picnic on Friday?”');
  const lists = async () => (await read(`/notices/${id}`)).lists;
  await hooks.press(message, 'Yes');
  expect((await family.whatsapp())[1].text).toBe(
    'Asha Rao: The school has your answer: Yes. You can change it.',
  );
  app.clock.advance(5);
  await hooks.press(message, 'No');
  expect(await lists()).toMatchObject({ yes: 0, no: 1 });

  const timestamp = String(Math.floor(app.db.now.getTime() / 1000) + 5);
  app.clock.advance(300);
  await family.parent.must('POST', `/notices/${id}/answer`, { answer: 'yes' });
  await hooks.press(message, 'No', { timestamp });
  expect([await lists(), await family.texts()]).toMatchObject([{ yes: 1, no: 0 }, []]);

  await setBarred(head, family.pupil, family.pupil, true);
  await hooks.press(message, 'No');
  expect((await family.whatsapp()).at(-1).text).toBe(
    'That button no longer works. Please ring the school.',
  );
  expect(await lists()).toMatchObject({ yes: 0, no: 0, unanswered: 1 });
});

test('an SMS follows a WhatsApp message that is not delivered, and only then is a family left', async () => {
  const [reached, answered, silent] = [
    await addFamily('Asha'),
    await addFamily('Bela'),
    await addFamily('Chetan'),
  ];
  const { id } = await head.must('POST', '/notices', { text: 'Sports day', asks: 'seen' });
  await hooks.status((await reached.whatsapp())[0], 'delivered');
  await answered.parent.must('POST', `/notices/${id}/answer`, { answer: 'seen' });
  app.clock.advance(301);
  expect([await reached.texts(), await answered.texts(), await silent.texts()]).toEqual([
    [],
    [],
    ['t-notice'],
  ]);
  expect((await read(`/notices/${id}`)).standings).toMatchObject({
    answered: 1,
    delivered: 1,
    sent: 1,
  });
  app.clock.advance(301);
  expect(reasonsIn((await read(`/notices/${id}`)).notReached)).toEqual({
    Chetan: ['not-delivered'],
  });
});

test('a closure goes by WhatsApp too, and a notice past the cap is left until it is sent again', async () => {
  const family = await addFamily('Asha Rao');
  const admin = await signedInAdmin(app);
  await admin.must('PUT', `/admin/schools/${school.id}/message-cap`, { cap: 1 });
  await head.must('POST', '/calendar/closures', {
    from: app.today(),
    to: app.today(),
    name: 'Rain',
  });
  expect(await family.whatsapp()).toMatchObject([{ template: 'haazir_closed' }]);
  const { id } = await head.must('POST', '/notices', { text: 'Sports day' });
  expect(reasonsIn((await read(`/notices/${id}`)).notReached)).toEqual({ 'Asha Rao': ['capped'] });

  await admin.must('PUT', `/admin/schools/${school.id}/message-cap`, { cap: null });
  await head.must('POST', `/notices/${id}/resend`);
  expect((await family.whatsapp()).at(-1).template).toBe('haazir_notice');
  expect((await read(`/notices/${id}`)).notReached).toEqual([]);
});

test('a rehearsal takes a tap or a key, and says what is wrong for each of the others', async () => {
  const [tapper, reader] = [await addFamily('Asha'), await addFamily('Bela')];
  const refused = await addFamily('Chetan', { agreed: false });
  sms.script.set(`91${refused.phone}`, [
    [200, { type: 'error', message: 'Invalid mobile number' }],
  ]);
  const landline = await school.addPupil({ name: 'Dev', email: false });
  await head.must('PUT', `/students/${landline.id}/contacts`, {
    contacts: [{ phone: '1123456789' }],
  });

  const { id } = await head.must('POST', '/rehearsals');
  const [message] = await tapper.whatsapp();
  expect(message.text).toContain('only a test');
  await hooks.press(message, 'I have seen this');
  await hooks.status((await reader.whatsapp())[0], 'read');
  const menu = await (await twilio.callTo('1123456789')).pickUp();
  expect(menu.words).toContain('only a test');
  expect(reasonsIn((await read(`/rehearsals/${id}`)).others).Dev).toEqual([
    'rang-in-vain',
    'landline',
  ]);
  await menu.press('1');

  app.clock.advance(601);
  await eventually(async () =>
    expect(
      await app.db.query('select from circular where id = $1 and settles_at is null', [id]),
    ).toHaveLength(1),
  );
  const { families, inTime, others } = await read(`/rehearsals/${id}`);
  expect([families, inTime, reasonsIn(others)]).toEqual([
    4,
    2,
    { Bela: ['not-answered'], Chetan: ['number-refused', 'no-opt-in'] },
  ]);
});
