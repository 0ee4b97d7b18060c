import { addSecondParent, setBarred } from '#testing/bars';
import { Client } from '#testing/client';
import { usePaidChannels } from '#testing/paid-channels';
import { createSchool, newPhone } from '#testing/school';
import { eventually } from '#testing/wait';
import { MSG91_WEBHOOK_SECRET, VERIFY_TOKEN } from '#testing/whatsapp';

const rig = usePaidChannels();
const [SAFE, LEFT] = ['Safe with me', 'Left for school'];
const repliesTo = async (phone: string) => {
  await rig.app.settled();
  return rig.meta.to(phone).flatMap(({ template, text }) => (template ? [] : text));
};
const consentOf = async ({ contactId }) =>
  (await rig.school.head.must('GET', '/whatsapp-consents')).items.find(
    (each) => each.contactId === contactId,
  );
const record = ({ contactId }, agreed = true, office = rig.school.head) =>
  office.post('/whatsapp-consents', { contactIds: [contactId], agreed });

async function absentFamily() {
  const family = await rig.family();
  await family.beAbsent();
  return { ...family, alert: (await family.whatsapp())[0] };
}

test("Meta's verification gets its challenge back only with our token", async () => {
  const ask = (token: string) =>
    fetch(
      `${rig.app.url}/api/webhooks/whatsapp?hub.mode=subscribe&hub.challenge=<b>42&hub.verify_token=${token}`,
    );
  const reply = await ask(VERIFY_TOKEN);
  expect([await reply.text(), reply.headers.get('content-type')]).toEqual([
    '<b>42',
    expect.stringMatching(/^text\/plain/),
  ]);
  expect((await ask('a-guess')).status).toBe(403);
});

test('a forged, malformed or misdirected webhook changes nothing, and no secret is logged', async () => {
  const { hooks, app } = rig;
  const { alert, issue, timeline } = await absentFamily();
  const before = await timeline();
  expect(await hooks.press(alert, SAFE, {}, VERIFY_TOKEN)).toBe(403);
  expect(await hooks.send('/whatsapp', '{"entry": []}')).toBe(403);
  expect(await hooks.postRaw('{')).toBe(400);
  expect(await hooks.smsReport('abc', '1', 'a-guess')).toBe(404);
  expect(await hooks.smsReport('\0', '1')).toBe(400);
  expect(await hooks.post({ messages: [null, { id: 7 }], statuses: ['x'] })).toBe(200);
  const read = { id: alert.id, status: 'read', timestamp: '1' };
  await hooks.post({ metadata: { phone_number_id: '9' }, statuses: [read] });
  // Somebody else's phone, with this family's payload.
  await hooks.press({ ...alert, to: newPhone() }, SAFE);
  expect(await issue()).toMatchObject({ accountedFor: false });
  expect(await timeline()).toEqual(before);
  expect(app.logs.join()).not.toContain(MSG91_WEBHOOK_SECRET);
});

test('a button ends a search once, however often its webhook comes, and without a sender too', async () => {
  const family = await rig.family();
  await family.goMissing();
  const [alert] = await family.whatsapp();
  const same = { id: 'wamid.repeated', from: undefined };
  await Promise.all([1, 2, 3].map(() => rig.hooks.press(alert, SAFE, same)));
  expect(await family.issue()).toMatchObject({ accountedFor: true, parentStatus: 'absent' });
  expect(await repliesTo(family.phone)).toEqual([
    expect.stringMatching(/^The school has your answer\. Wed 22 Jul: Asha Rao is accounted for\./),
  ]);
});

test("an earlier round's button says how things stand, but “Left for school” takes back a wrong tap", async () => {
  const { hooks, app } = rig;
  const { alert, issue, phone } = await absentFamily();
  await hooks.press(alert, SAFE);
  expect(await issue()).toMatchObject({ accountedFor: true });
  app.clock.advance(5);
  await hooks.press(alert, LEFT);
  expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
  app.clock.advance(5);
  await hooks.press(alert, SAFE);
  expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
  expect((await repliesTo(phone)).at(-1)).toMatch(
    /^That message is out of date, so nothing has changed\. .*Asha Rao is not accounted for/,
  );
});

test('of two presses that arrive in the wrong order, the later one stands', async () => {
  const { alert, issue } = await absentFamily();
  await rig.hooks.press(alert, LEFT);
  const timestamp = String(Math.floor(rig.app.db.now.getTime() / 1000) - 30);
  await rig.hooks.press(alert, SAFE, { timestamp });
  expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
});

test('a button counts past midnight, but “Left for school” not after its window', async () => {
  const { hooks, app } = rig;
  const [first, second] = [await absentFamily(), await absentFamily()];
  await app.db.query(`delete from outbox where state = 'pending'`, []);
  app.clock.set('2026-07-23T00:30:00+05:30');
  await hooks.press(first.alert, LEFT);
  expect(await first.issue()).toMatchObject({ kind: 'missing', accountedFor: false });
  await app.db.query(`delete from outbox where state = 'pending'`, []);
  app.clock.set('2026-07-24T00:30:00+05:30');
  await hooks.press(second.alert, LEFT);
  expect(await second.issue()).toMatchObject({ kind: 'unexplained', accountedFor: false });
});

test('a guardian who has been barred since can answer nothing, and learns nothing', async () => {
  const { app, school, hooks, meta } = rig;
  const family = await rig.family();
  const other = await addSecondParent(app, school, family.pupil);
  await other.must('PATCH', '/account/alerts', { whatsapp: true });
  await family.goMissing();
  await app.settled();
  await setBarred(school.head, family.pupil, other, true);
  await hooks.press(meta.to(other.phone)[0], SAFE);
  await hooks.write(other.phone, 'She is with me');
  expect(await family.issue()).toMatchObject({ accountedFor: false });
  expect((await family.timeline()).join()).not.toContain('She is with me');
  const replies = await repliesTo(other.phone);
  expect(replies).toContain('That button no longer works. Please ring the school.');
  expect(replies.join()).not.toContain('Asha');
});

test('free text shows on the issue as text, asks for a call, and gets one fixed reply', async () => {
  const { hooks, school } = rig;
  const { phone, parent, issue, timeline } = await absentFamily();
  await hooks.write(phone, 'She left\nat 7 <b>{{by}}</b>\0');
  expect(await issue()).toMatchObject({
    ...{ accountedFor: false, onCallList: true },
    callReason: 'The guardian wrote on WhatsApp: “She left at 7 <b>{{by}}</b>”',
  });
  await hooks.write(phone, '', { type: 'audio', text: undefined });
  expect((await timeline()).join()).toContain('The guardian sent a voice note or a file');
  const atHome = await parent.must('GET', `/issues/${(await issue()).id}`);
  expect(JSON.stringify(atHome)).not.toContain('She left');
  const { phone: schoolPhone } = await school.head.must('GET', '/school');
  expect(await repliesTo(phone)).toEqual([
    expect.stringContaining(`Please ring Neem Tree School (${schoolPhone}).`),
  ]);
});

test('STOP ends WhatsApp and tells the office. Only START undoes it, and not an older one', async () => {
  const { app, hooks, school } = rig;
  const family = await rig.family();
  const { phone, pupil, parent } = family;
  await hooks.write(phone, ' Stop. ');
  await app.mailTo(school.head.email, /a contact of Asha Rao, has stopped WhatsApp/);
  expect((await record(pupil)).body).toEqual({ changed: 0, stopped: 1 });
  await record(pupil, false);
  await parent.must('PATCH', '/account/alerts', { whatsapp: false });
  expect(await parent.must('PATCH', '/account/alerts', { whatsapp: true })).toMatchObject({
    whatsapp: false,
    optIns: [{ number: phone, standing: 'stopped' }],
  });
  await hooks.write(phone, 'START', { timestamp: '1' });
  await family.beAbsent();
  expect(await family.texts()).toEqual(['t-unexplained']);
  expect(await family.whatsapp()).toMatchObject([{ text: expect.stringMatching(/Send START/) }]);
  await hooks.write(phone, 'start');
  expect(await consentOf(pupil)).toMatchObject({ standing: 'agreed', how: 'start' });
});

test('after a STOP in the middle of an issue, its all-clear comes by SMS', async () => {
  const { phone, pupil, texts } = await absentFamily();
  await rig.hooks.write(phone, 'STOP');
  await rig.school.head.correct(pupil, 'present');
  expect(await texts()).toEqual(['t-all-clear']);
});

test("the office records paper consent for its own contacts, and the person's untick outranks it", async () => {
  const family = await rig.family({ agreed: false });
  const { pupil, parent } = family;
  expect((await record(pupil, true, (await createSchool(rig.app)).head)).status).toBe(404);
  expect(await consentOf(pupil)).toMatchObject({ standing: 'not-asked' });
  expect((await record(pupil)).body).toEqual({ changed: 1, stopped: 0 });
  expect(await consentOf(pupil)).toMatchObject({
    ...{ standing: 'agreed', how: 'paper', recordedBy: 'The head', canWithdraw: true },
  });
  await parent.must('PATCH', '/account/alerts', { whatsapp: false });
  await family.goMissing();
  expect(await family.whatsapp()).toEqual([]);
  expect(await consentOf(pupil)).toMatchObject({ standing: 'unticked' });
});

test('a reply link lets a guardian agree for their own number', async () => {
  const family = await rig.family({ agreed: false });
  await family.goMissing();
  await family.texts();
  const token = rig.sms.textsTo(family.phone)[0].link.split('?')[1];
  const visit = (path: string) =>
    new Client(rig.app).must('POST', `/reply-links/${path}`, { token });
  expect(await visit('view')).toMatchObject({ whatsappOffer: family.phone.slice(-4) });
  expect(await visit('whatsapp')).toMatchObject({ whatsappOffer: null });
  expect(await consentOf(family.pupil)).toMatchObject({ standing: 'agreed', how: 'link' });
});

test('the morning question goes to those who ask, and its buttons mark that day only', async () => {
  const { app, hooks, school } = rig;
  const [asker, other] = [await rig.family(), await rig.family()];
  await asker.parent.must('PATCH', '/account/alerts', { question: true });
  app.clock.set('2026-07-23T07:31:00+05:30');
  await app.db.query(`update school set morning_due_at = '2026-07-23T00:00Z' where id = $1`, [
    school.id,
  ]);
  await eventually(() => expect(rig.meta.to(asker.phone)).toHaveLength(1));
  const [question] = await asker.whatsapp();
  expect(question.text).toMatch(
    /^Haazir: is Asha Rao going to Neem Tree School today, Thu 23 Jul\?/,
  );
  expect(await other.whatsapp()).toEqual([]);
  const press = async (label: string) => {
    await hooks.press(question, label);
    const marks = await app.db.query(`select status from mark where student_id = $1`, [
      asker.pupil.id,
    ]);
    return [marks.map(({ status }) => status).join(), (await repliesTo(asker.phone)).at(-1)];
  };
  const saying = expect.stringContaining;
  expect(await press('Staying at home')).toEqual(['absent', saying('staying at home')]);
  expect(await press('Going to school')).toEqual(['present', saying('going to school')]);
  expect(await press('Staying at home')).toEqual(['present', saying('already marked')]);
  await app.db.query(`update school set morning_due_at = '9999-01-01'`, []);
  app.clock.set('2026-07-24T07:00:00+05:30');
  expect(await press('Going to school')).toEqual(['present', saying('out of date')]);
});
