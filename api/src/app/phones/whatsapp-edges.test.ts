import { rowsOf, unzip } from '#testing/archive';
import { addSecondParent } from '#testing/bars';
import { usePaidChannels } from '#testing/paid-channels';
import { createSchool, newPhone } from '#testing/school';
import { mailedToken } from '#testing/sign-up';
import { standingsOf } from '#core/messages/choices/opt-ins';

const rig = usePaidChannels();
const [SAFE, UNKNOWN] = ['Safe with me', 'I do not know where'];

async function absentFamily() {
  const family = await rig.family();
  await family.beAbsent();
  return { ...family, alert: (await family.whatsapp())[0] };
}

test('a press that arrives late ends no search that began after it', async () => {
  const { app, hooks, school } = rig;
  const { alert, issue, pupil } = await absentFamily();
  const timestamp = String(Math.floor(app.db.now.getTime() / 1000));
  app.clock.advance(60);
  await school.head.must('POST', `/students/${pupil.id}/missing`, {});
  await hooks.press(alert, SAFE, { timestamp });
  expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
  await hooks.press(alert, SAFE);
  expect(await issue()).toMatchObject({ accountedFor: true });
});

test("a press that arrives late gives way to a newer one on the next step's alert", async () => {
  const family = await rig.family();
  await family.goMissing();
  await family.whatsapp();
  rig.app.clock.advance(301);
  const [first, second] = await family.whatsapp();
  await rig.hooks.press(second, UNKNOWN);
  const timestamp = String(Math.floor(rig.app.db.now.getTime() / 1000) - 30);
  await rig.hooks.press(first, SAFE, { timestamp });
  expect(await family.issue()).toMatchObject({ accountedFor: false });
});

test('“I do not know where” disputes no other guardian, and takes back its own “safe”', async () => {
  const { app, school, hooks, meta } = rig;
  const family = await rig.family();
  const father = await addSecondParent(app, school, family.pupil);
  await father.must('PATCH', '/account/alerts', { whatsapp: true });
  await family.goMissing();
  await app.settled();
  const [his] = meta.to(father.phone);
  await hooks.press(his, SAFE);
  expect((await family.issue()).dispute).toMatchObject({ safe: ['Vikram Rao'] });
  await hooks.press(his, UNKNOWN);
  expect(await family.issue()).toMatchObject({ accountedFor: false, dispute: null });

  const other = await rig.family();
  const uncle = await addSecondParent(app, school, other.pupil, 'Anil Rao');
  await uncle.must('PATCH', '/account/alerts', { whatsapp: true });
  await other.goMissing();
  const [mothers] = await other.whatsapp();
  await hooks.press(meta.to(uncle.phone)[0], UNKNOWN);
  expect(await other.timeline()).toContain('Anil Rao said: “I do not know where Asha Rao is”.');
  await hooks.press(mothers, SAFE);
  expect(await other.issue()).toMatchObject({ accountedFor: true, dispute: null });
});

test('a text in another script that ends in “stop” is no STOP', async () => {
  const { phone, parent, issue } = await absentFamily();
  await rig.hooks.write(phone, 'वह नहीं पहुँची बस stop');
  expect((await issue()).callReason).toContain('बस stop');
  expect(await parent.must('GET', '/account/alerts')).toMatchObject({ whatsapp: true });
});

test('a school that is not approved learns nothing of a number that it types', async () => {
  const { phone } = await rig.family();
  const stranger = await createSchool(rig.app);
  const { contactId } = await stranger.addPupil();
  await rig.app.db.query('update contact set phone = $2 where id = $1', [contactId, phone]);
  await rig.app.db.query('update school set approved_at = null where id = $1', [stranger.id]);
  expect((await stranger.head.must('GET', '/whatsapp-consents')).items).toMatchObject([
    { phone, standing: 'not-asked', how: null, at: null },
  ]);
});

test("a typed number gets no WhatsApp, and shows nothing of its holder's choice", async () => {
  const { app, school, hooks, meta, sms } = rig;
  const [agreed, stopped, unasked] = [await rig.family(), await rig.family(), newPhone()];
  await hooks.write(stopped.phone, 'STOP');
  await app.settled();
  for (const phone of [agreed.phone, stopped.phone, unasked]) {
    const { parent, pupil, linkId } = await school.addFamily();
    // The link added this contact, so the roster too has what is typed.
    await app.db.query(`update guardian_link set gave = 'contact' where id = $1`, [linkId]);
    await app.db.query('update contact set phone = null where id = $1', [pupil.contactId]);
    await parent.must('PATCH', '/account', { phone });
    const settings = await parent.must('PATCH', '/account/alerts', { whatsapp: true });
    expect(settings).toMatchObject({ whatsapp: false, optIns: [], numbers: [phone] });
    const test = await parent.must('POST', '/account/test-alert');
    expect(test).toMatchObject({ whatsapp: 'no-address', sms: 'queued' });

    const before = meta.to(phone).length;
    await school.head.must('POST', `/students/${pupil.id}/missing`, {});
    const token = await mailedToken(app, parent.email, /^Missing/);
    const page = await parent.must('POST', '/reply-links/whatsapp', { token });
    expect(page.whatsappOffer).toBeNull();
    const consent = { contactIds: [pupil.contactId], agreed: true };
    const recorded = await school.head.must('POST', '/whatsapp-consents', consent);
    expect(recorded).toEqual({ changed: 0, stopped: 0 });
    await app.settled();
    expect([meta.to(phone).length, sms.textsTo(phone).length]).toEqual([before, 2]);
    const { bytes } = await parent.get('/account/export');
    expect(rowsOf((await unzip(bytes))['whatsapp.csv'])).toEqual([]);
  }
  expect(await standingsOf(app.db, [unasked])).toEqual(['not-asked']);
});

test("a parent who types the other parent's number adds no SMS to her WhatsApp", async () => {
  const family = await rig.family();
  const father = await addSecondParent(rig.app, rig.school, family.pupil);
  await father.must('PATCH', '/account', { phone: family.phone });
  await family.beAbsent();
  expect([(await family.whatsapp()).length, await family.texts()]).toEqual([1, []]);
});

test('a queued message does not follow its reader to a typed number', async () => {
  const { app, meta, sms } = rig;
  const [family, stranger] = [await rig.family(), await rig.family()];
  await app.settled();
  await app.worker.stop();
  await rig.school.head.must('POST', `/students/${family.pupil.id}/missing`, {});
  await app.db.query('update contact set phone = null where id = $1', [family.pupil.contactId]);
  await family.parent.must('PATCH', '/account', { phone: stranger.phone });
  await app.worker.start();
  await app.settled();
  expect([meta.to(stranger.phone).length, sms.textsTo(stranger.phone).length]).toEqual([0, 1]);
});
