import { signedInAdmin } from '../../../../testing/admin.js';
import { rowsOf, unzip } from '../../../../testing/archive.js';
import { Client, PASSWORD } from '../../../../testing/client.js';
import {
  addListedPupil,
  addMobileFamily,
  askForCode,
  BORN,
  Handset,
  newestCode,
  signInByMobile,
  textsTo,
  verifyMobile,
} from '../../../../testing/mobile.js';
import { createSchool, newEmail, newPhone, type TestSchool } from '../../../../testing/school.js';
import { mailedToken } from '../../../../testing/sign-up.js';
import { useApp } from '../../../../testing/use-app.js';

const app = useApp({ env: { RATE_LIMITS: 'false' } });
let school: TestSchool;
beforeAll(async () => {
  school = await createSchool(app);
});

const asStaff = { userType: 'school' };
const invite = (phone: string, role: string, by = school) =>
  by.head.post('/staff-invitations', { name: 'Ram Singh', phone, role });

test('a parent with no email is alerted, downloads, is found by the admin, and deletes the account', async () => {
  const { pupil, parent, phone } = await addMobileFamily(app, school);
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  expect((await textsTo(app, phone)).some(({ text }) => /not accounted for/.test(text))).toBe(true);
  await parent.must('PATCH', '/account/alerts', { progress: true });
  expect(await parent.must('POST', '/account/test-alert')).toMatchObject({
    mail: 'no-address',
    sms: 'queued',
  });
  expect(rowsOf(unzip((await parent.get('/account/export')).bytes)['account.csv'])).toMatchObject([
    { mobile: phone, email: '', email_confirmed_at: '' },
  ]);
  const admin = await signedInAdmin(app);
  expect((await admin.must('GET', `/admin/users?q=${phone}`)).items).toMatchObject([
    { mobile: phone },
  ]);

  expect((await parent.send('DELETE', '/account')).body.code).toBe('reauthentication-required');
  const code = await askForCode(app, phone);
  expect((await parent.post('/account/reauthentication/code', { code })).status).toBe(422);
  await parent.reauthenticate();
  await parent.must('DELETE', '/account');
  expect((await signInByMobile(app, phone)).id).not.toBe(parent.id);
});

test("an email and a password are added after a code, and leave the other parent's email alone", async () => {
  const [fathers, own] = [newEmail(), newEmail()];
  const { pupil, parent, phone } = await addMobileFamily(app, school, { email: fathers });
  const body = { newEmail: own, password: PASSWORD };
  expect((await parent.post('/account/email', body)).body.code).toBe('reauthentication-required');
  await parent.reauthenticate();
  await parent.must('POST', '/account/email', body);
  const token = await mailedToken(app, own, /new email/);
  await parent.must('POST', '/auth/confirm-email-change', { token });

  const byEmail = await new Client(app).signIn({ email: own, userType: 'parent' });
  expect((await school.head.must('GET', `/students/${pupil.id}/contacts`)).items).toMatchObject([
    { email: fathers, linked: false },
    { email: own, phone, linked: true },
  ]);

  expect((await byEmail.patch('/account', { phone: null })).status).toBe(409);
  await byEmail.must('POST', '/account/mobile/removal', { password: PASSWORD });
  expect((await byEmail.must('GET', '/children')).items).toEqual([]);
  expect((await parent.get('/account')).status).toBe(401);
  await app.mailTo(own, /mobile of your Haazir account/);
});

test('a change of mobile ends the links of the old number', async () => {
  const { parent, phone } = await addMobileFamily(app, school);
  const next = newPhone();
  expect((await parent.post('/account/mobile/code', { phone: next })).status).toBe(403);
  await parent.reauthenticate();
  await parent.must('POST', '/account/mobile/code', { phone: next });
  await parent.must('PUT', '/account/mobile', { phone: next, code: await newestCode(app, next) });
  expect(await parent.children()).toEqual([]);
  expect((await signInByMobile(app, phone)).id).not.toBe(parent.id);
});

test("another account's number is taken only when that is confirmed", async () => {
  const { parent: holder, phone } = await addMobileFamily(app, school);
  const { parent } = await school.addFamily();
  expect((await verifyMobile(app, parent, phone)).body.code).toBe('unconfirmed');
  expect(await holder.children()).toEqual(['Asha Rao: active']);
  await parent.must('PUT', '/account/mobile', {
    phone,
    code: await newestCode(app, phone),
    confirmed: true,
  });
  expect((await holder.get('/account')).status).toBe(401);
  expect((await signInByMobile(app, phone)).id).toBe(parent.id);
});

test('a guard is invited by mobile, and needs a password to join the office', async () => {
  const phone = newPhone();
  expect((await invite(phone, 'guard', await createSchool(app, { approvedAt: null }))).status).toBe(
    403,
  );
  expect((await invite(phone, 'guard')).body.sent).toBe(true);
  expect((await textsTo(app, phone))[0].text).toMatch(/Neem Tree School invites you/);
  const guard = await signInByMobile(app, phone, asStaff);
  expect(await guard.must('GET', '/account')).toMatchObject({ name: 'Ram Singh', role: 'guard' });
  expect((await invite(phone, 'teacher')).body.code).toBe('phone-taken');
  expect((await new Handset(app, phone).login()).body.code).toBe('wrong-user-type');
  expect((await new Handset(app, phone).login({ newOwner: true })).body.code).toBe('phone-taken');

  const promote = () => school.head.patch(`/staff/${guard.id}`, { role: 'office' });
  expect((await promote()).status).toBe(400);
  await guard.reauthenticate();
  await guard.must('POST', '/account/password', { password: PASSWORD });
  const byCodeAlone = await signInByMobile(app, phone, asStaff);
  expect((await promote()).status).toBe(200);
  expect((await guard.get('/staff')).status).toBe(200);
  expect((await byCodeAlone.get('/staff')).status).toBe(401);
  expect((await school.head.post(`/staff/${guard.id}/handover`)).body.detail).toMatch(
    /needs an email/,
  );
});

test('the office chooses a password on joining, and gives it on each new device', async () => {
  const phone = newPhone();
  await invite(phone, 'office');
  const first = new Handset(app, phone);
  const joining = { ...asStaff, code: await askForCode(app, phone) };
  expect((await first.login(joining)).body.code).toBe('new-password-needed');
  expect((await first.login({ ...joining, newPassword: 'password' })).status).toBe(400);
  expect((await first.login({ ...joining, newPassword: PASSWORD })).body.user.role).toBe('office');
  expect((await first.login(asStaff)).status).toBe(200);

  const second = new Handset(app, phone);
  const again = { ...asStaff, code: await askForCode(app, phone) };
  for (const password of [undefined, 'wrong'])
    expect((await second.login({ ...again, password })).body.code).toBe('password-needed');
  expect((await second.login({ ...again, password: PASSWORD })).status).toBe(200);

  await second.must('POST', '/account/password', {
    currentPassword: PASSWORD,
    password: 'quite another one',
  });
  expect((await first.login(asStaff)).body.code).toBe('password-needed');
});

test('the switcher asks what sign-in would have asked', async () => {
  const { head } = await createSchool(app);
  const { phone } = await addListedPupil(app, school);
  await verifyMobile(app, head, phone);
  const handset = await signInByMobile(app, phone);
  await handset.must('POST', '/children', { dateOfBirth: BORN });
  expect((await handset.post('/auth/switch', asStaff)).body.code).toBe('password-needed');
  expect((await handset.post('/auth/refresh?userType=school')).status).toBe(401);
  await handset.must('POST', '/auth/proof', { password: PASSWORD });
  expect((await handset.must('POST', '/auth/switch', asStaff)).user.role).toBe('head');

  const family = await addMobileFamily(app, school);
  await invite(family.phone, 'teacher');
  expect((await new Handset(app, family.phone).login(asStaff)).body.code).toBe('birth-date-needed');
  expect((await family.parent.login(asStaff)).body.user.roles).toHaveLength(2);
  const teacher = await signInByMobile(app, family.phone, asStaff);
  const toParent = () => teacher.post('/auth/switch', { userType: 'parent' });
  expect((await toParent()).body.code).toBe('birth-date-needed');
  await teacher.reauthenticate();
  expect((await teacher.post('/account/password', { password: PASSWORD })).body.code).toBe(
    'birth-date-needed',
  );
  await teacher.must('POST', '/auth/proof', { dateOfBirth: BORN });
  expect((await toParent()).status).toBe(200);
});
