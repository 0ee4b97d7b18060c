import { signedInAdmin } from '#testing/admin';
import { type App, startApp } from '#testing/app';
import { setBarred } from '#testing/bars';
import { familyToRing } from '#testing/calls';
import { createSchool, newPhone } from '#testing/school';
import { startTwilio } from '#testing/twilio';
import { eventually } from '#testing/wait';
import { Refusal } from '../../messages/channels/sender.js';
import { Dialler } from '../../messages/channels/voice.js';

let app: App, twilio, school;

beforeAll(async () => {
  twilio = await startTwilio();
  app = await startApp({ env: twilio.env });
});
beforeEach(async () => {
  // Or the last test's ladders would climb on through this one.
  await app.db.query('delete from outbox');
  school = await createSchool(app);
});
afterAll(async () => {
  await twilio.stop();
  await app.stop();
});

async function after(seconds: number) {
  app.clock.advance(seconds);
  await app.settled();
}
async function end(person, status: string, nth = 1) {
  await (await twilio.callTo(person.phone, nth)).end(status);
  await app.settled();
}
async function press(person, key: string, nth = 1) {
  const call = await twilio.callTo(person.phone, nth);
  const said = await (await call.pickUp()).press(key);
  await end(person, 'completed', nth);
  return said;
}
const rung = (...people) => people.map(({ phone }) => twilio.callsTo(phone).length);
const setLadder = (ladder) => school.head.must('PATCH', '/school/settings', { ladder });

test('guardians are rung one at a time until one presses a key, and later steps ring the rest', async () => {
  const family = await familyToRing(app, school);
  const { mother, father, aunt } = family;
  await family.goMissing();
  expect(twilio.callsTo(mother.phone)[0].form).toMatchObject({
    From: twilio.env.TWILIO_FROM,
    Timeout: '30',
  });
  expect(await family.statuses()).toEqual(['Meera Rao ringing']);
  expect((await family.parent.issuesOf(family.pupil))[0].calls).toEqual([]);

  await press(mother, '3');
  expect(rung(mother, father, aunt)).toEqual([1, 0, 0]);
  expect(await family.issue()).toMatchObject({ accountedFor: false, onCallList: false });
  await after(300);
  expect(rung(mother, father, aunt)).toEqual([1, 1, 0]);
  await end(father, 'busy');
  await after(1500);
  expect(rung(mother, father, aunt)).toEqual([1, 1, 1]);
  expect((await family.timeline()).filter((text) => text.startsWith('Call'))).toEqual([
    'Call to Meera Rao: pressed the key for “I have heard, and do not know”.',
    'Call to Vikram Rao: the line was busy.',
    'Call to Lata Rao: ringing.',
  ]);
  expect(
    await app.db.query('select voice, capped from paid_count where school_id = $1', [school.id]),
  ).toEqual([{ voice: 3, capped: 0 }]);
});

test('no answer, a failure, voicemail and a lost callback each move on, and end on the call list', async () => {
  const family = await familyToRing(app, school);
  const { mother, father, aunt, pupil } = family;
  const landline = { phone: '1123456789' };
  await app.db.query(`update student_contact set kind = 'guardian' where contact_id = $1`, [
    aunt.contactId,
  ]);
  const { contactId } = await school.addContact(pupil.id, { position: 4 });
  await app.db.query('update contact set phone = $2 where id = $1', [contactId, landline.phone]);
  await family.goMissing();

  await end(mother, 'no-answer');
  expect(rung(father, aunt)).toEqual([1, 0]);
  await end(father, 'failed');
  await (await twilio.callTo(aunt.phone)).pickUp();
  await after(65);
  expect(rung(landline)).toEqual([0]);
  await end(aunt, 'completed');
  expect([...rung(landline), (await family.issue()).onCallList]).toEqual([1, false]);
  await after(61);
  expect(await family.statuses()).toEqual([
    'Meera Rao no-answer',
    'Vikram Rao failed',
    'Lata Rao picked-up',
    'The guardian unknown',
  ]);
  expect(twilio.callsTo(landline.phone)[0].isCancelled).toBe(true);
  expect([...rung(mother), (await family.issue()).onCallList]).toEqual([1, true]);
});

test('a step that falls due during the calls starts no second chain, and loses nobody its turn', async () => {
  await setLadder({
    missing: [
      { afterSeconds: 0, to: ['guardians', 'head'] },
      { afterSeconds: 20, to: ['guardians', 'emergency'] },
    ],
  });
  const { mother, father, aunt, goMissing } = await familyToRing(app, school);
  await goMissing();
  await after(20);
  expect(rung(mother, father, aunt)).toEqual([1, 0, 0]);
  await end(mother, 'busy');
  await press(father, '3');
  await end(aunt, 'busy');
  expect(rung(mother, father, aunt)).toEqual([1, 1, 1]);
});

test('finding the child stops the calls, and only a landline that heard the alarm is told', async () => {
  const family = await familyToRing(app, school);
  const { mother, father } = family;
  mother.phone = '2223456789';
  await app.db.query('update contact set phone = $2, email = null where id = $1', [
    mother.contactId,
    mother.phone,
  ]);
  await family.goMissing();
  await end(mother, 'completed');
  await family.find();
  const ringing = await twilio.callTo(father.phone);
  expect(ringing.isCancelled).toBe(true);
  await end(father, 'canceled');

  const allClear = await (await twilio.callTo(mother.phone, 2)).pickUp();
  expect([allClear.words, allClear.action]).toEqual([
    expect.stringContaining('Asha Rao is accounted for'),
    '',
  ]);
  await after(1800);
  expect(rung(mother, father, family.aunt)).toEqual([2, 1, 0]);
});

test('nothing rings during a hold, for an unapproved school, or a barred or removed contact', async () => {
  const held = await familyToRing(app, school);
  const sighting = { id: crypto.randomUUID(), studentId: held.pupil.id, kind: 'not-seen' };
  await school.head.mark(held.pupil, 'present');
  app.clock.advance(60);
  await school.head.must('POST', '/sightings', { sightings: [sighting] });
  await app.settled();
  expect([(await held.issue()).held, ...rung(held.mother)]).toEqual([true, 0]);
  await setBarred(school.head, held.pupil, held.mother, true);
  await after(300);
  expect(rung(held.mother, held.father)).toEqual([0, 1]);

  const removed = await familyToRing(app, school, 'Bela Sen');
  await removed.goMissing();
  await app.db.query('update student_contact set removed_at = now() where contact_id = $1', [
    removed.father.contactId,
  ]);
  await end(removed.mother, 'busy');
  expect(rung(removed.father)).toEqual([0]);

  await app.db.query('update school set approved_at = null where id = $1', [school.id]);
  const unapproved = await familyToRing(app, school, 'Charu Das');
  await unapproved.goMissing();
  expect([(await unapproved.issue()).kind, ...rung(unapproved.mother)]).toEqual(['missing', 0]);
});

test('a family with two missing children hears of both, in one call after the other', async () => {
  const family = await familyToRing(app, school);
  const { mother } = family;
  const brother = await school.addPupil({ name: 'Kabir Rao', email: false });
  await app.db.query(`insert into student_contact values ($1, $2, $3, 'guardian', 1)`, [
    ...[school.id, brother.id, mother.contactId],
  ]);
  await family.goMissing();
  await school.head.must('POST', `/students/${brother.id}/missing`, {});
  await after(6);
  expect(rung(mother)).toEqual([1]);
  const first = await twilio.callsTo(mother.phone)[0].pickUp();
  expect(first.words).toMatch(/Asha Rao is not accounted for.*also looking for Kabir Rao/);
  await (await first.press('1')).press('9');
  await end(mother, 'completed');
  await after(6);
  const second = await twilio.callsTo(mother.phone)[1].pickUp();
  expect(second.words).toMatch(/Kabir Rao is not accounted for.*If Kabir Rao is with you/);
  expect(second.words).not.toContain('Asha');
});

test('another step rings only if the school says so, and staff get one call for many pupils', async () => {
  const unexplained = [
    { afterSeconds: 0, to: ['guardians'] },
    { afterSeconds: 600, to: ['guardians', 'head'], ring: true },
  ];
  expect(await setLadder({ unexplained })).toMatchObject({
    voiceIsOn: true,
    ladder: { unexplained },
  });
  const head = { phone: newPhone() };
  await app.db.query('update account set phone = $2 where id = $1', [school.head.id, head.phone]);
  const [first, second] = [
    await familyToRing(app, school),
    await familyToRing(app, school, 'Bela'),
  ];
  for (const { pupil } of [first, second]) await school.head.mark(pupil, 'absent');
  await app.settled();
  expect(rung(first.mother, head)).toEqual([0, 0]);
  await after(600);
  expect((await press(head, '1')).words).toMatch(/Thank you.*absent from school.*Monitoring/);
  expect(rung(first.mother, second.mother, head)).toEqual([1, 1, 1]);

  // That starts a search, which rings the father and not the mother who has just said so.
  await press(first.mother, '2');
  expect([(await first.issue()).kind, ...rung(first.mother, first.father)]).toEqual([
    'missing',
    1,
    1,
  ]);
  await press(second.mother, '3');
  expect(await second.issue()).toMatchObject({ kind: 'unexplained', onCallList: true });
});

test('a call that is overloaded is tried again, and given up after a minute', async () => {
  const family = await familyToRing(app, school);
  const { mother, father, parent, pupil } = family;
  twilio.answerWith(mother.phone, ...Array(20).fill([429, { code: 20429, message: 'Too many' }]));
  twilio.answerWith(father.phone, [503, { code: 20503, message: 'Unavailable' }]);
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  await eventually(async () => {
    const { items } = await school.head.must('GET', '/issues');
    expect(items[0].calls).toMatchObject([{ status: 'retrying' }]);
  });
  await after(61);
  expect(await family.statuses()).toEqual(['Meera Rao failed', 'Vikram Rao ringing']);
  expect([...rung(mother), twilio.timesAsked(father.phone)]).toEqual([0, 2]);
});

test('a request whose answer is lost is not repeated, and its call still takes a key', async () => {
  const family = await familyToRing(app, school);
  const { mother, father } = family;
  twilio.answerWith(mother.phone, 'lose');
  twilio.answerWith(father.phone, [400, { code: 21211, message: `+91${father.phone} is invalid` }]);
  await family.goMissing();
  await after(120);
  expect(await family.statuses()).toEqual(['Meera Rao unknown', 'Vikram Rao failed']);
  expect([twilio.timesAsked(mother.phone), twilio.timesAsked(father.phone)]).toEqual([1, 1]);
  expect(app.logs.join()).not.toMatch(
    new RegExp(`${father.phone}|${twilio.env.TWILIO_AUTH_TOKEN}`),
  );

  await (await (await twilio.callsTo(mother.phone)[0].pickUp()).press('1')).press('9');
  expect((await family.issue()).accountedFor).toBe(true);
});

test('a time-out is not taken for a refusal, which would be tried again', async () => {
  const phone = newPhone();
  twilio.answerWith(phone, 'hang');
  const error = await new Dialler(app.platform, 100).dial('id', phone).catch((thrown) => thrown);
  expect([error.message, error instanceof Refusal]).toEqual([
    expect.stringMatching(/timeout/),
    false,
  ]);
});

test("the admin is told of Twilio's objection, and the family goes to the call list", async () => {
  const admin = await signedInAdmin(app);
  await app.db.query(`delete from delivery where content->>'type' = 'provider-fault'`);
  const family = await familyToRing(app, school);
  for (const { phone } of [family.mother, family.father])
    twilio.answerWith(phone, [400, { code: 21215, message: 'Geo Permission is off' }]);
  await family.goMissing();
  expect((await family.issue()).onCallList).toBe(true);
  expect((await admin.must('GET', '/admin/health')).faults).toMatchObject([
    { channel: 'voice', reason: 'Twilio answered 400: 21215: Geo Permission is off' },
  ]);
  const [{ email }] = await app.db.query(`select email from account where user_type = 'admin'`);
  expect((await app.mailTo(email, /cannot make calls/)).text).toContain('21215');
});

test('after an outage the rest of a chain is stale, and a child who is still missing rings afresh', async () => {
  await setLadder({ unexplained: [{ afterSeconds: 0, to: ['guardians'], ring: true }] });
  const [absent, missing] = [
    await familyToRing(app, school),
    await familyToRing(app, school, 'Bela'),
  ];
  await school.head.mark(absent.pupil, 'absent');
  await missing.goMissing();
  await after(3600);
  expect(rung(absent.mother, absent.father)).toEqual([1, 0]);
  expect(rung(missing.mother, missing.father)).toEqual([2, 0]);
});
