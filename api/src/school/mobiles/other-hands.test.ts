import { signedInAdmin } from '../../../../testing/admin.js';
import { Client, PASSWORD } from '../../../../testing/client.js';
import {
  addListedPupil,
  addMobileFamily,
  BORN,
  Handset,
  signInByMobile,
  textsTo,
  verifyMobile,
} from '../../../../testing/mobile.js';
import { startProviders } from '../../../../testing/providers.js';
import { createSchool, newPhone, type TestSchool } from '../../../../testing/school.js';
import { mailedToken } from '../../../../testing/sign-up.js';
import { useApp } from '../../../../testing/use-app.js';

const providers = await startProviders();
afterAll(() => providers.stop());
const { PUSH_EXTRA_ORIGIN } = providers.env;
const app = useApp({ env: { RATE_LIMITS: 'false', PUSH_EXTRA_ORIGIN } });
let school: TestSchool;
let other: TestSchool;
beforeAll(async () => {
  school = await createSchool(app);
  other = await createSchool(app);
});

const asStaff = { userType: 'school' };
const invite = (by: TestSchool, phone: string, role = 'teacher', name = 'Ram Singh') =>
  by.head.must('POST', '/staff-invitations', { name, phone, role });
const staffOf = async ({ head }: TestSchool) =>
  (await head.must('GET', '/staff')).items.map(({ id }) => id);

test('after a reset, the mobile opens nothing until the new password has come with a code', async () => {
  const teacher = await school.addStaff('teacher');
  const phone = newPhone();
  await verifyMobile(app, teacher, phone);
  const thief = await signInByMobile(app, phone, asStaff);

  const [owner, password] = [new Client(app), 'quite another one'];
  await owner.must('POST', '/auth/forgot-password', { email: teacher.email });
  const token = await mailedToken(app, teacher.email, /reset/i);
  await owner.must('POST', '/auth/reset-password', { token, password, keepPhone: phone });
  expect((await app.mailTo(teacher.email, /password was changed/)).text).toContain(phone);
  for (const more of [{}, { password: PASSWORD }])
    expect((await thief.login({ ...asStaff, ...more })).body.code).toBe('password-needed');

  await signInByMobile(app, phone, { ...asStaff, password });
  expect((await signInByMobile(app, phone, asStaff)).id).toBe(teacher.id);
});

test("a device that a code opened as a teacher gets no push about the teacher's child", async () => {
  const { parent, pupil } = await school.addFamily();
  await app.db.query('update student set date_of_birth = $2 where id = $1', [pupil.id, BORN]);
  await app.db.query(`insert into staff values ($1, $2, 'teacher')`, [parent.id, other.id]);
  const [phone, device] = [newPhone(), providers.newDevice()];
  await verifyMobile(app, parent, phone);
  const handset = await signInByMobile(app, phone, asStaff);
  await handset.must('PUT', '/account/push', device.subscription);

  const { id } = await school.head.must('POST', `/students/${pupil.id}/missing`, {});
  await app.settled();
  expect(device.received()).toEqual([]);

  await handset.must('POST', '/auth/proof', { dateOfBirth: BORN });
  await parent.must('POST', `/issues/${id}/replies`, { answer: 'at-home' });
  await school.head.must('POST', `/students/${pupil.id}/missing`, {});
  await app.settled();
  expect(JSON.stringify(device.received())).toContain('Missing: Asha Rao');
});

test('a device that its owner or an admin has signed out is new again', async () => {
  const { parent: lost, phone } = await addMobileFamily(app, school);
  const owner = await signInByMobile(app, phone, { dateOfBirth: BORN });
  const { items } = await owner.must('GET', '/account/sessions');
  await owner.must('DELETE', `/account/sessions/${items.find(({ current }) => !current).id}`);
  expect((await lost.login()).body.code).toBe('birth-date-needed');

  await lost.login({ dateOfBirth: BORN });
  expect((await lost.login()).status).toBe(200);
  await (await signedInAdmin(app)).must('POST', `/admin/users/${lost.id}/end-access`);
  expect((await lost.login()).body.code).toBe('birth-date-needed');
});

test("a number's new owner leaves the leave note its author, and the office is told", async () => {
  const { pupil, parent, phone } = await addMobileFamily(app, school, { name: 'Zoya Khan' });
  await parent.login({ whatsapp: true });
  const day = (await school.head.must('GET', '/school')).today;
  const notes = `/students/${pupil.id}/leave-notes`;
  await parent.must('POST', notes, { from: day, to: day, reason: 'Fever' });

  const stranger = await signInByMobile(app, phone, { newOwner: true });
  expect(await stranger.children()).toEqual([]);
  expect((await parent.get('/account')).status).toBe(401);
  expect((await school.head.must('GET', notes)).items).toMatchObject([{ by: 'Meena Rao' }]);
  await app.mailTo(school.head.email, /Meena Rao, a guardian of Zoya Khan, may have a new owner/);
  await stranger.login();
  expect((await textsTo(app, phone))[0].channel).toBe('sms');
});

test('a signed-in phone alone cannot move the mobile of an account that has a child', async () => {
  const { parent, phone } = await addMobileFamily(app, school);
  const { parent: mine } = await school.addFamily();
  const merge = () => parent.post('/account/merge', { email: mine.email, password: PASSWORD });
  expect((await merge()).body.code).toBe('reauthentication-required');
  expect(await parent.children()).toEqual(['Asha Rao: active']);
  await parent.reauthenticate();
  expect((await merge()).status).toBe(200);
  expect((await mine.must('GET', '/account')).mobile).toBe(phone);
});

test("another school's invitation needs a yes, and its promotion signs nobody out of the first", async () => {
  const phone = newPhone();
  await invite(school, phone);
  const teacher = await signInByMobile(app, phone, asStaff);
  await invite(other, phone, 'office');
  expect((await teacher.login(asStaff)).body.code).toBe('unconfirmed');
  expect((await teacher.login({ ...asStaff, join: false })).body.user.schoolId).toBe(school.id);
  expect((await teacher.login(asStaff)).body.user.roles).toHaveLength(1);
  expect(await staffOf(other)).not.toContain(teacher.id);

  await teacher.reauthenticate();
  await teacher.must('POST', '/account/password', { password: PASSWORD });
  const atFirst = await signInByMobile(app, phone, asStaff);
  await invite(other, phone);
  const atOther = await signInByMobile(app, phone, { ...asStaff, join: true });
  expect(await staffOf(other)).toContain(teacher.id);
  await other.head.must('PATCH', `/staff/${teacher.id}`, { role: 'office' });
  expect((await atOther.get('/staff')).status).toBe(401);
  expect((await atFirst.must('GET', '/account')).role).toBe('teacher');
});

test("a former guard's number, invited elsewhere, neither opens nor renames his account", async () => {
  const phone = newPhone();
  await invite(school, phone, 'guard');
  const { id } = await signInByMobile(app, phone, asStaff);
  await school.head.must('DELETE', `/staff/${id}`);
  await invite(other, phone, 'guard', 'Mohan Lal');
  const next = await signInByMobile(app, phone, asStaff);
  expect((await next.must('GET', '/account')).name).toBe('Mohan Lal');
  expect(await app.db.query('select name, mobile from account where id = $1', [id])).toEqual([
    { name: 'Ram Singh', mobile: null },
  ]);
});

test('a code gives no role to an account whose email may be a stranger’s', async () => {
  const { head } = await createSchool(app);
  const { phone } = await addListedPupil(app, school);
  await verifyMobile(app, head, phone);
  await app.db.query(`update account set unproven = 'sign-up' where id = $1`, [head.id]);
  await invite(other, phone);
  for (const more of [{}, { ...asStaff, join: true }]) {
    const { body } = await new Handset(app, phone).login({ ...more, password: PASSWORD });
    expect(body.detail).toMatch(/First prove that your email/);
  }
});

test("dates that fit one school's pupils are no free guesses at another's", async () => {
  const { phone } = await addListedPupil(app, school, { name: 'Zoya Khan' });
  const days = [1, 2, 3, 4, 5].map((day) => `2016-01-0${day}`);
  for (const born of days) await addListedPupil(app, other, { phone, born });
  const guesser = await signInByMobile(app, phone);
  for (const dateOfBirth of [...days, BORN])
    await guesser.must('POST', '/children', { dateOfBirth });
  expect(await guesser.children()).toContain('Your child: pending');
  expect(await guesser.children()).not.toContain('Zoya Khan: active');
});
