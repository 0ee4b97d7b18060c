import { LANGUAGES } from '#domain/language';
import { type App, MORNING, startApp } from '#testing/app';
import { setBarred } from '#testing/bars';
import { familyToRing } from '#testing/calls';
import { freePort } from '#testing/ports';
import { createSchool, newPhone } from '#testing/school';
import { listen } from '#testing/socket';
import { startTwilio } from '#testing/twilio';
import { eventually } from '#testing/wait';

let app: App, twilio, school;

beforeAll(async () => {
  twilio = await startTwilio();
  const port = await freePort();
  // As behind a proxy: webhooks are signed for one host, and arrive at another.
  twilio.proxy.to = `http://127.0.0.1:${port}`;
  app = await startApp({ env: { ...twilio.env, PORT: String(port) } });
  school = await createSchool(app);
});
beforeEach(() => app.clock.set(MORNING));
afterAll(async () => {
  await twilio.stop();
  await app.stop();
});

/** A missing child whose mother's phone is ringing. */
async function ringing(name?: string) {
  const family = await familyToRing(app, school, name);
  await family.goMissing();
  return { ...family, call: await twilio.callTo(family.mother.phone) };
}
const isFound = async (family) => (await family.issue()).accountedFor;
const replies = async (family) => (await family.timeline()).filter((text) => / said: /.test(text));

test('a call says its message twice, and a search ends only with the second key', async () => {
  const family = await ringing();
  const screen = await listen(app, school.head.token);
  const menu = await family.call.pickUp();
  const message =
    'This is an automatic call from Neem Tree School. Asha Rao is not accounted for, and the school is looking. ' +
    'If you know where Asha Rao is, press 1. If you have heard this, and do not know where Asha Rao is, press 3.';
  expect(menu.says).toEqual([message, message, expect.stringMatching(/number is( \d){10}\.$/)]);
  await eventually(() => expect(JSON.stringify(screen.issues())).toContain('on-the-line'));

  for (const key of ['2', '9', '*']) expect((await menu.press(key)).action).toBe(menu.action);
  const sure = await menu.press('1');
  expect(sure.words).toContain('press 9');
  expect((await sure.press('1')).action).toBe(menu.action);
  expect(await isFound(family)).toBe(false);

  const [done, twin] = await Promise.all([sure.press('9'), sure.press('9')]);
  expect(done.words).toMatch(/^The school has your answer\. Asha Rao is accounted for/);
  expect([done.action, twin.words]).toEqual(['', done.words]);
  expect(await replies(family)).toEqual(['Meera Rao said: “I know where Asha Rao is”.']);
  await family.call.end('completed');
  await app.settled();
  expect(await family.timeline()).toContain('Call to Meera Rao: answered on the keypad.');
  expect(twilio.callsTo(family.father.phone)).toEqual([]);
});

test('a wrong signature changes nothing', async () => {
  const family = await ringing();
  const { call } = family;
  const sure = call.form.Url.replace('picked-up', 'sure');
  const forged = [
    await call.pickUp('another-token'),
    await call.end('busy', 'another-token'),
    await call.post(sure, { Digits: '9' }, 'another-token'),
    // Signed for the host that it arrived at, and not for PUBLIC_URL.
    await call.post(sure.replace(app.url, twilio.proxy.to), { Digits: '9' }),
    await fetch(sure, { method: 'POST', body: new URLSearchParams({ Digits: '9' }) }),
  ];
  expect(forged.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  expect(await family.statuses()).toEqual(['Meera Rao ringing']);
  for (const id of ['nonsense', crypto.randomUUID()])
    expect((await call.post(`${app.url}/api/webhooks/twilio/${id}/sure`, {})).status).toBe(404);
});

test('webhooks that are repeated or out of order ring nobody twice, and lose nothing', async () => {
  const family = await ringing();
  const { call, father } = family;
  await Promise.all([call.end('completed'), call.end('completed')]);
  for (const status of ['ringing', 'no-answer']) await call.end(status);
  const menu = await call.pickUp();
  await app.settled();
  expect(await family.statuses()).toEqual(['Meera Rao picked-up', 'Vikram Rao ringing']);
  await menu.press('3');
  await call.end('completed');
  await call.post(menu.action.replace('menu', 'sure'), { Digits: '9' });
  await app.settled();
  expect(await family.statuses()).toEqual(['Meera Rao does-not-know', 'Vikram Rao ringing']);
  expect(twilio.callsTo(father.phone)).toHaveLength(1);
});

test("a key from an earlier round does not end today's second search", async () => {
  const family = await ringing();
  const sure = await (await family.call.pickUp()).press('1');
  await family.find();
  expect((await sure.press('9')).words).toMatch(/not counted\. Asha Rao is accounted for/);
  app.clock.advance(60);
  await school.head.must('POST', `/students/${family.pupil.id}/missing`, {});
  expect((await sure.press('9')).words).toMatch(/not counted\. Asha Rao is not accounted for/);
  expect([await isFound(family), (await family.call.pickUp()).action]).toEqual([false, '']);
});

test("“left for school” undoes a guardian's all-clear that came during the call, but not the school's", async () => {
  for (const isAtSchool of [false, true]) {
    const family = await ringing();
    const menu = await family.call.pickUp();
    const path = `/issues/${(await family.issue()).id}/replies`;
    await (isAtSchool ? family.find() : family.parent.must('POST', path, { answer: 'at-home' }));
    expect(await isFound(family)).toBe(true);
    await menu.press('2');
    expect(await isFound(family)).toBe(isAtSchool);
  }
});

test('an adult who is barred during the call hears nothing more, and answers nothing', async () => {
  const family = await ringing();
  const sure = await (await family.call.pickUp()).press('1');
  await setBarred(school.head, family.pupil, family.mother, true);
  for (const said of [await sure.press('9'), await family.call.pickUp()])
    expect(said.says[0]).toBe('This call is no longer needed. Goodbye.');
  expect(await isFound(family)).toBe(false);
});

test('a name stays text, and each language has its voice', async () => {
  const name = 'Asha </Say><Dial>+1900</Dial> & "Co"';
  const family = await ringing(name);
  const { xml, words } = await family.call.pickUp();
  expect(xml).not.toContain('<Dial>');
  expect(words).toContain(name);
  for (const language of LANGUAGES) {
    await app.db.query('update delivery set language = $2 where provider_id = $1', [
      ...[family.call.sid, language],
    ]);
    expect((await family.call.pickUp()).xml).toContain(`voice="Google.${language}-IN-Standard-A"`);
  }

  const { father } = family;
  await app.db.query(`update contact set language = 'hi' where id = $1`, [father.contactId]);
  await family.call.end('completed');
  expect((await (await twilio.callTo(father.phone)).pickUp()).words).toContain('तो 1 दबाएँ');
});

test('a person can ring their own numbers with a test, three times a day', async () => {
  const { parent, mother } = await familyToRing(app, school);
  const ring = (phone: string) => parent.post('/account/test-call', { phone });
  expect((await parent.must('GET', '/account/alerts')).callNumbers).toEqual([mother.phone]);
  expect((await ring(newPhone())).status).toBe(400);
  await ring(mother.phone);
  const test = await (await twilio.callTo(mother.phone)).pickUp();
  expect(test.words).toContain('This is a test call');
  await test.press('1');
  await app.settled();
  expect(await parent.must('GET', '/account/test-call')).toEqual({ status: 'heard' });
  const more = [await ring(mother.phone), await ring(mother.phone), await ring(mother.phone)];
  expect(more.map(({ status }) => status)).toEqual([200, 200, 429]);
});

test('a key counts past midnight', async () => {
  school = await createSchool(app);
  await app.db.query('delete from outbox');
  app.clock.set('2026-07-22T23:59:30+05:30');
  const family = await ringing();
  app.clock.advance(45);
  await (await (await family.call.pickUp()).press('1')).press('9');
  expect(await isFound(family)).toBe(true);
});
