import { Client } from '#testing/client';
import { addListedPupil, addMobileFamily, BORN, textsTo, verifyMobile } from '#testing/mobile';
import { createSchool, newPhone, type TestSchool } from '#testing/school';
import { mailedToken } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { standingsOf } from '#core/messages/choices/opt-ins';

const app = useApp({ env: { RATE_LIMITS: 'false' } });
const password = 'quite another one';
let school: TestSchool;
beforeAll(async () => {
  school = await createSchool(app);
});

/** The owner opens a reset link in a browser of their own. */
async function openReset({ email, userType }) {
  const owner = new Client(app);
  await owner.must('POST', '/auth/forgot-password', { email });
  const token = await mailedToken(app, email, /reset/i);
  const link = await owner.must('POST', '/auth/mailed-link', { token, purpose: 'reset-password' });
  return {
    asksOf: link.phone,
    async finish(answer = {}) {
      await owner.must('POST', '/auth/reset-password', { token, password, ...answer });
      await owner.signIn({ email, userType, password });
      return owner.must('GET', '/account');
    },
  };
}

const goMissing = (pupil) => school.head.must('POST', `/students/${pupil.id}/missing`, {});
const rosterPhone = async ({ id }) =>
  (await school.head.must('GET', `/students/${id}/contacts`)).items[0].phone;
const channelsTo = async (phone: string) =>
  (await textsTo(app, phone)).map(({ channel }) => channel).sort();

test("a reset with no answer cuts a thief's mobile off from alerts, links, push and WhatsApp", async () => {
  const { parent: thief, pupil } = await school.addFamily();
  const phone = newPhone();
  await verifyMobile(app, thief, phone);
  await thief.must('PATCH', '/account/alerts', { whatsapp: true });
  await app.db.query(
    `insert into push_subscription (id, account_id, session_id, endpoint, p256dh, auth)
     select gen_random_uuid(), account_id, id, 'unused', '', '' from session where account_id = $1`,
    [thief.id],
  );
  const reset = await openReset(thief);
  expect(reset.asksOf).toBe(phone);
  expect(await reset.finish()).toMatchObject({ phone: null, mobile: null });

  const before = await channelsTo(phone);
  await goMissing(pupil);
  expect(await channelsTo(phone)).toEqual(before);
  expect(await channelsTo(await rosterPhone(pupil))).toContain('sms');
  expect(await standingsOf(app.db, [phone])).toEqual(['not-asked']);
  expect(await app.db.query('select from push_subscription', [])).toEqual([]);
  const mail = await app.mailTo(thief.email, /password was changed/);
  expect(mail.text).toContain(`${phone} has been taken off your account`);
});

test('a reply link that went to a typed number ends with it, also on a contact that the account added', async () => {
  const { parent: thief, pupil, linkId } = await school.addFamily();
  await app.db.query(`update guardian_link set gave = 'contact' where id = $1`, [linkId]);
  await app.db.query('update contact set phone = null where id = $1', [pupil.contactId]);
  const phone = newPhone();
  await thief.must('PATCH', '/account', { phone });
  await goMissing(pupil);
  const sms = (await textsTo(app, phone)).find(({ channel }) => channel === 'sms');
  const [, token] = /\/api\/r\?(\w+)/.exec(sms.text);
  const view = async () => (await new Client(app).post('/reply-links/view', { token })).body;
  expect(await view()).toMatchObject({ studentName: 'Asha Rao' });

  await (await openReset(thief)).finish();
  expect(await view()).toMatchObject({ code: 'invalid-token' });
  expect(await rosterPhone(pupil)).toBeNull();
});

test('the owner keeps the number that they were shown, and no other', async () => {
  const teacher = await school.addStaff('teacher');
  const phone = newPhone();
  await teacher.must('PATCH', '/account', { phone });
  expect(await (await openReset(teacher)).finish({ keepPhone: phone })).toMatchObject({ phone });

  const { parent: thief } = await school.addFamily();
  await thief.must('PATCH', '/account', { phone });
  const reset = await openReset(thief);
  await thief.must('PATCH', '/account', { phone: newPhone() });
  expect(await reset.finish({ keepPhone: reset.asksOf })).toMatchObject({ phone: null });
});

test("the roster's number stays unasked, unless it is listed only for a thief's own child", async () => {
  const { parent, pupil } = await school.addFamily();
  const mobile = await rosterPhone(pupil);
  await verifyMobile(app, parent, mobile);
  const reset = await openReset(parent);
  expect(reset.asksOf).toBeNull();
  expect(await reset.finish()).toMatchObject({ mobile });

  const { parent: thief } = await school.addFamily();
  const { phone } = await addListedPupil(app, school, { name: 'Zoya Khan' });
  await verifyMobile(app, thief, phone);
  await thief.must('POST', '/children', { dateOfBirth: BORN });
  expect(await (await openReset(thief)).finish()).toMatchObject({ mobile: null });
});

test('a new mobile does not stay on the roster through a link that it ends', async () => {
  const { parent: thief, pupil } = await addMobileFamily(app, school);
  await app.db.query(`update guardian_link set gave = 'contact' where account_id = $1`, [thief.id]);
  const phone = newPhone();
  await thief.reauthenticate();
  await verifyMobile(app, thief, phone);
  const contact = await app.db.query('select phone from contact where id = $1', [pupil.contactId]);
  expect(contact).toEqual([{ phone: null }]);
});
