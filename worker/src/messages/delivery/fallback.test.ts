import { sendNotice } from '#core/messages/delivery/send-notice';
import { signedInAdmin } from '#testing/admin';
import { usePaidChannels } from '#testing/paid-channels';
import { createSchool, newPhone } from '#testing/school';
import { sight } from '#testing/sightings';
import { listen } from '#testing/socket';
import { eventually } from '#testing/wait';
import { WhatsAppSender } from '../channels/whatsapp.js';

const rig = usePaidChannels();
const templates = (messages) => messages.map(({ template }) => template);
const alertLine = async (family) =>
  (await family.timeline()).find((line) => /^Alert to The g/.test(line));

/** Moves the clock through the back-off until the messages have been tried enough. */
const retried = (check: () => unknown) =>
  eventually(async () => {
    rig.app.clock.advance(1);
    await check();
  });

test('a missing child goes by WhatsApp and SMS at once, and so does the all-clear', async () => {
  const family = await rig.family();
  await family.goMissing();
  const [alert] = await family.whatsapp();
  expect(alert.text).toMatch(
    /^Haazir: Asha Rao is not accounted for at Neem Tree School on Wed 22 Jul\. .*\/api\/r\?\w{16} /,
  );
  expect(await family.texts()).toEqual(['t-missing']);
  await rig.school.head.correct(family.pupil, 'present');
  expect(templates(await family.whatsapp())).toEqual(['haazir_missing', 'haazir_all_clear']);
  expect(await family.texts()).toEqual(['t-missing', 't-all-clear']);
});

test('"Delivered", and then "sent", is Delivered: no SMS follows, and the all-clear keeps to WhatsApp', async () => {
  const { app, hooks, school } = rig;
  const family = await rig.family();
  await family.beAbsent();
  const [alert] = await family.whatsapp();
  for (const status of ['delivered', 'sent', 'failed', 'delivered'])
    expect(await hooks.status(alert, status)).toBe(200);
  app.clock.advance(301);
  expect(await alertLine(family)).toBe(
    'Alert to The guardian: sent by mail, delivered by WhatsApp.',
  );
  for (const status of ['read', 'delivered']) await hooks.status(alert, status);
  expect(await alertLine(family)).toBe('Alert to The guardian: sent by mail, read on WhatsApp.');
  expect(await family.issue()).toMatchObject({ onCallList: false });

  await school.head.correct(family.pupil, 'present');
  expect(templates(await family.whatsapp())).toEqual(['haazir_unexplained', 'haazir_all_clear']);
  expect(await family.texts()).toEqual([]);
});

test('a receipt that comes before the answer to our request is not lost', async () => {
  const family = await rig.family();
  rig.meta.script.set(family.phone, [(id) => rig.hooks.status({ id }, 'read')]);
  await family.beAbsent();
  expect(await alertLine(family)).toMatch(/read on WhatsApp/);
});

test('with WhatsApp failing an alert arrives by SMS, and the admin is told why', async () => {
  const admin = await signedInAdmin(rig.app);
  const family = await rig.family();
  rig.meta.script.set(family.phone, [130429, 131016, 190]);
  await family.beAbsent();
  await retried(() => expect(rig.sms.textsTo(family.phone)).toHaveLength(1));
  await rig.hooks.smsReport(rig.sms.lastRequestId(family.phone), '1');
  rig.app.clock.advance(301);
  expect(await alertLine(family)).toMatch(/delivered by SMS, the WhatsApp message could not be/);
  expect(await family.issue()).toMatchObject({ onCallList: false });
  expect((await admin.must('GET', '/admin/health')).faults).toMatchObject([
    { channel: 'whatsapp', reason: expect.stringContaining('WhatsApp answered 190') },
  ]);
});

test('with both failing the family is on the call list though mail was sent, and Monitoring says why', async () => {
  const { hooks, sms, school } = rig;
  const family = await rig.family();
  await family.beAbsent();
  const [alert] = await family.whatsapp();
  await Promise.all([1, 2].map(() => hooks.status(alert, 'failed', 131026)));
  expect(await family.texts()).toEqual(['t-unexplained']);
  expect(await family.issue()).toMatchObject({ onCallList: false });

  const data = JSON.stringify([
    { requestId: sms.lastRequestId(family.phone), report: [{ status: '9', desc: 'NDNC' }] },
  ]);
  const path = `/msg91/${rig.app.platform.config.webhookSecrets.msg91}`;
  expect(await hooks.send(path, new URLSearchParams({ data }))).toBe(200);
  expect(await family.issue()).toMatchObject({
    onCallList: true,
    callReason:
      "Put on the office's call list, as no message reaches the family. WhatsApp: that number cannot be reached this way. SMS: that number blocks such messages.",
  });
  expect(await rig.app.mails(family.parent.email)).toHaveLength(1);
  const { failedDeliveries } = await school.head.must('GET', '/monitoring');
  expect(failedDeliveries.map(({ outcome }) => outcome)).toContain(
    'the SMS could not be delivered (that number blocks such messages)',
  );
});

test('five minutes of silence bring the SMS, and five more the call list', async () => {
  const family = await rig.family();
  await family.beAbsent();
  await family.whatsapp();
  rig.app.clock.advance(280);
  expect(await family.texts()).toEqual([]);
  rig.app.clock.advance(21);
  expect(await family.texts()).toEqual(['t-unexplained']);
  expect(await family.issue()).toMatchObject({ onCallList: false });
  const screen = await listen(rig.app, rig.school.head.token);
  rig.app.clock.advance(301);
  expect((await family.issue()).callReason).toMatch(/SMS: not delivered within five minutes\.$/);
  await eventually(() => expect(JSON.stringify(screen.issues())).toContain('SMS: not delivered'));
});

test('a family that the ladder has listed already gets its reason too, once', async () => {
  const family = await rig.family();
  await family.goMissing();
  const why =
    'WhatsApp: not delivered within five minutes. SMS: not delivered within five minutes.';
  const { id } = await family.issue();
  const listed = [id, rig.app.db.now];
  await rig.app.db.query('update issue set call_listed_at = $2 where id = $1', listed);
  rig.app.clock.advance(301);
  expect((await family.issue()).callReason).toBe(why);
  expect((await family.timeline()).filter((line) => line === why)).toHaveLength(1);
});

test('no SMS follows an alert that has been answered for', async () => {
  const family = await rig.family();
  await family.beAbsent();
  await family.whatsapp();
  await rig.school.head.correct(family.pupil, 'present');
  await rig.hooks.status((await family.whatsapp())[1], 'delivered');
  rig.app.clock.advance(301);
  expect(await family.texts()).toEqual([]);
});

test('choices stored before WhatsApp work as they did, and nobody gets it unasked', async () => {
  const family = await rig.family({ agreed: false });
  await rig.app.db.query(`update account set alert_choices = '{"sms": false}' where id = $1`, [
    family.parent.id,
  ]);
  expect(await family.parent.must('GET', '/account/alerts')).toMatchObject({
    ...{ mail: true, sms: false, whatsapp: false, question: false },
  });
  await family.beAbsent();
  expect(await family.texts()).toEqual([]);
  await family.parent.mark(family.pupil, 'present');
  expect(await family.texts()).toEqual(['t-missing']);
  expect(await family.whatsapp()).toEqual([]);
});

test('a language that is registered is used, and one that is not falls back to English', async () => {
  const { parent, whatsapp, texts } = await rig.family();
  for (const language of ['hi', 'ta']) {
    await parent.must('PATCH', '/account', { language });
    await parent.must('POST', '/account/test-alert');
    await rig.app.settled();
  }
  expect(await whatsapp()).toMatchObject([
    { language: 'hi', text: expect.stringContaining('बुध 22 जुलाई') },
    { language: 'en', text: expect.stringContaining('Wed 22 Jul') },
  ]);
  expect(await texts()).toEqual(['t-test-hi', 't-test']);
});

test('a message that is stale is not sent', async () => {
  const { app } = rig;
  const family = await rig.family();
  await app.worker.stop();
  await family.parent.must('POST', '/account/test-alert');
  app.clock.advance(6 * 3600);
  await app.worker.start();
  expect([await family.whatsapp(), await family.texts()]).toEqual([[], []]);
  expect(await app.mails(family.parent.email)).toHaveLength(1);
});

test('Meta is given up on after our patience', async () => {
  const address = newPhone();
  rig.meta.script.set(address, ['hang']);
  const message = { id: 'x', address, notice: { type: 'test' }, letter: {} };
  await expect(new WhatsAppSender(rig.app.platform, 50).send(message)).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

test('staff with no email hear of urgent things on their mobile, and the others do not twice', async () => {
  const { app, school, sms } = rig;
  const [guard, clerk] = [null, 'clerk@example.com'].map((address) => ({
    ...{ side: 'school', name: 'Staff', accountId: null, address, phone: newPhone() },
  }));
  const facts = { school: 'Neem Tree School', date: app.today(), time: '10:00', by: 'The head' };
  for (const notice of [
    { type: 'hold', ...facts, className: '5th-A', absent: 12 },
    { type: 'muster-started', ...facts, isDrill: false },
  ]) {
    const sending = { schoolId: school.id, approved: true };
    await app.db.transaction((tx) => sendNotice(tx, sending, [guard, clerk], () => notice));
    await app.settled();
  }
  expect(templates(sms.textsTo(guard.phone))).toEqual(['t-news', 't-muster']);
  expect(templates(sms.textsTo(clerk.phone))).toEqual(['t-muster']);
});

test("the daily cap holds back exactly what passes it, but never an alert, a release or a pass's code", async () => {
  const { app, school, sms } = rig;
  app.clock.set('2026-07-23T09:00:00+05:30');
  const admin = await signedInAdmin(app);
  await app.db.query('update school set gate_on = true', []);
  const capPath = `/admin/schools/${school.id}/message-cap`;
  expect((await admin.put(capPath, { cap: -1 })).status).toBe(400);
  await admin.must('PUT', capPath, { cap: 3 });
  const readers = Array.from({ length: 8 }, () => ({
    ...{ side: 'parent', name: null, address: null, accountId: null, phone: newPhone() },
  }));
  const closure = {
    type: 'closure',
    school: 'A',
    from: app.today(),
    to: app.today(),
    classes: null,
  };
  await app.db.transaction((tx) =>
    sendNotice(tx, { schoolId: school.id, approved: true }, readers, () => closure),
  );
  await app.settled();
  expect(readers.flatMap(({ phone }) => sms.textsTo(phone))).toHaveLength(3);

  const [missing, early] = [await rig.family(), await rig.family()];
  await missing.goMissing();
  await school.head.mark(early.pupil, 'present');
  const pass = {
    date: app.today(),
    time: '12:00',
    collectorId: early.pupil.contactId,
    reason: 'Dentist',
  };
  const { id } = await early.parent.must('POST', `/students/${early.pupil.id}/passes`, pass);
  await school.head.must('POST', `/passes/${id}/approve`);
  await app.settled();
  await sight(school.head, early.pupil, 'released', { to: early.pupil.contactId });
  expect(templates(await early.whatsapp())).toEqual(['haazir_pass', 'haazir_released']);
  expect([await missing.texts(), await early.texts()]).toEqual([['t-missing'], []]);
  expect((await admin.must('GET', '/admin/paid-messages')).items).toMatchObject([
    { cap: 3, defaultCap: 500, used: 3, heldBack: 5, today: { whatsapp: 3, sms: 4, voice: 0 } },
  ]);
  expect(await school.head.must('GET', '/monitoring')).toMatchObject({ heldByCap: 5 });
});

test('no SMS follows an all-clear once the child is absent again', async () => {
  const { app, hooks, school } = rig;
  const family = await rig.family();
  await family.beAbsent();
  await hooks.status((await family.whatsapp())[0], 'delivered');
  await school.head.correct(family.pupil, 'present');
  const [, allClear] = await family.whatsapp();
  app.clock.advance(10);
  await school.head.correct(family.pupil, 'absent');
  expect(await family.issue()).toMatchObject({ accountedFor: false });
  await hooks.status(allClear, 'failed', 131026);
  expect(await family.texts()).toEqual([]);
});

test('an alert that has waited five minutes for its turn gives way at its first failure', async () => {
  const { app, meta } = rig;
  const family = await rig.family();
  meta.script.set(family.phone, [131016]);
  await app.db.transaction(async (tx) => {
    const reader = { side: 'parent', name: null, address: null, accountId: null };
    const sending = { schoolId: null, approved: true, atOnce: false };
    await sendNotice(tx, sending, [{ ...reader, phone: family.phone }], () => ({ type: 'test' }));
    await tx.query(
      `update delivery set created_at = created_at - interval '5 minutes' where address = $1`,
      [family.phone],
    );
  });
  expect([await family.texts(), await family.whatsapp()]).toEqual([['t-test'], []]);
});

test("no SMS follows a delisted school's closure", async () => {
  const { app, hooks, meta, sms } = rig;
  const school = await createSchool(app);
  const { parent } = await school.addFamily();
  const [phone] = (await parent.must('PATCH', '/account/alerts', { whatsapp: true })).numbers;
  const closure = { from: app.today(), to: app.today(), name: 'Rain', notify: true };
  await school.head.must('POST', '/calendar/closures', closure);
  await app.settled();
  await (await signedInAdmin(app)).must('POST', `/admin/schools/${school.id}/reject`);
  await hooks.status(meta.to(phone)[0], 'failed', 131026);
  await app.settled();
  expect(sms.textsTo(phone)).toEqual([]);
});
