import { addSecondParent } from '#testing/bars';
import { usePaidChannels } from '#testing/paid-channels';
import { createSchool } from '#testing/school';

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
