import { signedInAdmin } from '#testing/admin';
import { Client, PASSWORD } from '#testing/client';
import { createSchool, newEmail } from '#testing/school';
import { confirmByMail, mailedToken, reauthenticate, schoolForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';

const app = useApp({ env: { DEMO_MODE: 'false', PRIVATE_INBOX: 'false', RATE_LIMITS: 'off' } });
let school;

beforeAll(async () => {
  school = await createSchool(app);
});

async function invite(email, more = {}) {
  const invitation = { name: 'Typed By The Head', email, role: 'teacher', ...more };
  await school.head.must('POST', '/staff-invitations', invitation);
  return mailedToken(app, email, /Join/);
}
const accept = (body, by = new Client(app)) => by.post('/auth/accept-invitation', body);
const logIn = (email, userType, more = {}) =>
  new Client(app).post('/auth/login', { email, password: PASSWORD, userType, ...more });
const namesOf = async (who, path) => (await who.must('GET', path)).items.map(({ name }) => name);

test('a guardian who is invited to teach at the same address has one account with both roles', async () => {
  const { parent } = await school.addFamily();
  const { email } = parent;
  expect((await logIn(email, 'school')).body.detail).toMatch(
    /registered as a parent, not a school/,
  );

  const token = await invite(email, { classIds: [school.classId] });
  const invitation = await new Client(app).must('POST', '/auth/invitation', { token });
  expect(invitation.hasAccount).toBe(true);
  // The link alone, which may have been forwarded, neither opens the account nor sets its password.
  expect((await accept({ token })).status).toBe(400);
  expect((await accept({ token, password: 'a password of my own' })).status).toBe(403);
  expect((await accept({ token, name: 'Another Name', password: PASSWORD })).status).toBe(200);

  const [atHome, atSchool] = [await logIn(email, 'parent'), await logIn(email, 'school')];
  const same = { id: parent.id, name: 'The parent', schoolId: school.id };
  expect(atHome.body.user).toMatchObject({ ...same, userType: 'parent', role: null });
  expect(atSchool.body.user).toMatchObject({ ...same, userType: 'school', role: 'teacher' });
  expect(atSchool.body.user.roles).toEqual([
    { userType: 'school', schoolId: school.id, schoolName: 'Neem Tree School', role: 'teacher' },
    { userType: 'parent', schoolId: null, schoolName: null, role: null },
  ]);
  expect((await logIn(email, 'admin')).body.code).toBe('wrong-user-type');
  expect(await namesOf(parent, '/children')).toEqual(['Asha Rao']);
});

test("a browser that is signed in to the account accepts with no password, and nobody else's does", async () => {
  const { head } = await createSchool(app);
  const token = await invite(head.email, { role: 'office' });
  expect((await accept({ token }, school.head)).status).toBe(400);
  expect((await accept({ token }, head)).status).toBe(200);
  expect((await logIn(head.email, 'school')).body.user).toMatchObject({ schoolId: school.id });
  expect((await head.must('GET', '/account')).role).toBe('head');
});

test("a teacher takes the parent's role, and is linked by a guardian's invitation like any parent", async () => {
  const teacher = await school.addStaff('teacher');
  const pupil = await school.addPupil({ name: 'Bela Sen', email: teacher.email });
  await school.head.must('POST', '/guardian-invitations', { studentId: pupil.id });
  const invitationToken = await mailedToken(app, teacher.email, /./);
  expect((await teacher.post('/auth/switch', { userType: 'parent' })).status).toBe(403);

  await teacher.must('POST', '/account/parent-role');
  teacher.token = (await teacher.must('POST', '/auth/switch', { userType: 'parent' })).accessToken;
  expect(await namesOf(teacher, '/children')).toEqual([]);
  expect((await teacher.must('GET', '/account/consent')).agreed).toBe(false);
  const claim = { schoolId: school.id, childName: 'Bela', childClass: '5th', childSection: 'A' };
  expect(await teacher.must('POST', '/children', { ...claim, invitationToken })).toMatchObject({
    id: pupil.id,
    link: 'active',
  });
});

test('a head adds a school, which waits for approval and can be removed without the account', async () => {
  const { head, id: first } = await createSchool(app);
  const admin = await signedInAdmin(app);
  const details = schoolForm({ name: 'Banyan School' });
  const { id } = await head.must('POST', '/account/schools', details);
  expect((await head.post('/account/schools', details)).body.code).toBe('phone-taken');
  await app.mailTo(admin.email, /Banyan School/);
  expect(await namesOf(new Client(app), '/schools?q=Banyan')).toEqual([]);

  await admin.must('POST', `/admin/schools/${id}/approve`);
  expect(await namesOf(new Client(app), '/schools?q=Banyan')).toEqual(['Banyan School']);
  expect((await app.mailTo(head.email, /Banyan/)).text).toContain(`overview?school=${id}`);
  const { items } = await admin.must('GET', `/admin/users?q=${head.email}`);
  expect(items.map(({ roles }) => roles.length)).toEqual([2]);

  await admin.must('POST', `/admin/schools/${id}/reject`);
  await admin.must('DELETE', `/admin/schools/${id}`);
  expect((await logIn(head.email, 'school')).body.user.roles).toMatchObject([{ schoolId: first }]);
  expect((await head.get('/school')).status).toBe(200);
});

test('handing one school over to the head of another changes no role elsewhere', async () => {
  const [own, handed] = [await createSchool(app), await createSchool(app)];
  const { id: third } = await handed.head.must('POST', '/account/schools', schoolForm());
  const { email, id } = own.head;
  await handed.head.must('POST', '/staff-invitations', { name: 'X', email, role: 'office' });
  await accept({ token: await mailedToken(app, email, /Join/) }, own.head);
  await reauthenticate(app, handed.head);
  await handed.head.must('POST', `/staff/${id}/handover`);

  const rolesOf = async (who) =>
    Object.fromEntries(
      (await who.must('GET', '/account/roles')).items.map(({ schoolId, role }) => [schoolId, role]),
    );
  expect(await rolesOf(own.head)).toEqual({ [own.id]: 'head', [handed.id]: 'head' });
  expect(await rolesOf(handed.head)).toEqual({ [handed.id]: 'office', [third]: 'head' });
});

test('a sign-up that a stranger may have made gains no role, and undoing it spares its staff who belong elsewhere', async () => {
  const form = schoolForm();
  await new Client(app).must('POST', '/auth/register', form);
  await confirmByMail(app, form.email, '');
  const stranger = await new Client(app).signIn(form);
  expect((await stranger.post('/account/parent-role')).status).toBe(403);
  expect((await stranger.post('/account/schools', schoolForm())).status).toBe(403);

  const { parent } = await school.addFamily();
  const newcomer = newEmail();
  for (const email of [parent.email, newcomer]) {
    await stranger.must('POST', '/staff-invitations', { name: 'X', email, role: 'teacher' });
    await accept({ token: await mailedToken(app, email, /Join/), name: 'X', password: PASSWORD });
    expect((await logIn(email, 'school')).status).toBe(200);
  }
  const owner = new Client(app);
  await owner.must('POST', '/auth/forgot-password', { email: form.email });
  await owner.must('POST', '/auth/disown', { token: await mailedToken(app, form.email, /Reset/) });

  expect((await logIn(newcomer, 'school')).status).toBe(401);
  expect(await namesOf(parent, '/children')).toEqual(['Asha Rao']);
});
