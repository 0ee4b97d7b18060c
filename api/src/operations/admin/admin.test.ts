import { signedInAdmin } from '#testing/admin';
import { Client, PASSWORD } from '#testing/client';
import { createSchool, newEmail, newPhone } from '#testing/school';
import { confirmByMail, join, parentForm, schoolForm } from '#testing/sign-up';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp({ env: { DEMO_MODE: 'false', PRIVATE_INBOX: 'false' } });
let admin, school, head, pupil, parent;

beforeEach(async () => {
  admin = await signedInAdmin(app);
  school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
});

const visitor = () => new Client(app);
const login = (email, userType, password = PASSWORD) =>
  visitor().post('/auth/login', { email, password, userType });
const audited = async () =>
  (await admin.must('GET', '/admin/audit')).items
    .filter((entry) => entry.admin === admin.email)
    .map(({ action }) => action)
    .reverse();

test('the counts are real', async () => {
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'present');
  const exam = { term: 'Term 1', classId: school.classId, subject: 'Maths', date: app.today() };
  await head.must('POST', '/exams', { ...exam, name: 'Oral' });
  const { id } = await head.must('POST', '/exams', { ...exam, name: 'Written' });
  await head.must('PUT', `/exams/${id}/marks`, { marks: [{ studentId: pupil.id, score: 40 }] });
  expect(await admin.must('GET', '/admin/stats')).toMatchObject({
    ...{
      userCount: 3,
      schoolCount: 1,
      parentCount: 1,
      classCount: 1,
      studentCount: 1,
      attendanceCount: 1,
    },
    ...{ subjectCount: 1, examCount: 2, markCount: 1 },
  });
});

test('the admin is told of a new school, which is not public until approved', async () => {
  const newHead = await join(app, schoolForm({ name: 'Ashoka School' }));
  const { id } = await newHead.must('GET', '/school');
  await app.mailTo(admin.email, /New school: Ashoka School/);
  expect((await admin.must('GET', '/admin/schools')).items[0]).toMatchObject({
    id,
    approved: false,
  });
  expect((await visitor().get('/schools?q=ashoka')).body.items).toEqual([]);
  expect((await visitor().get(`/schools/${id}`)).body.detail).toBe('School not found');
  expect((await visitor().post('/auth/register', parentForm(id))).body.detail).toBe(
    'School not found',
  );

  await admin.must('POST', `/admin/schools/${id}/approve`);
  await app.mailTo(newHead.email, /Ashoka School is approved/);
  expect((await visitor().get('/schools?q=ashoka')).body.items).toMatchObject([{ id }]);
  expect((await visitor().get(`/schools/${school.id}`)).body.classes).toEqual([
    { name: '5th-A', registered: 1, capacity: null },
  ]);
  expect(await audited()).toEqual(['Approved a school']);
});

test('a school can be rejected, delisted and approved again, and one with marks is never removed', async () => {
  const bogus = await join(app, schoolForm({ name: 'Bogus School' }));
  const { id } = await bogus.must('GET', '/school');
  const remove = async (schoolId) =>
    (await admin.send('DELETE', `/admin/schools/${schoolId}`)).status;
  expect(await remove(id)).toBe(409);
  await admin.must('POST', `/admin/schools/${id}/reject`);
  await app.mailTo(bogus.email, /Bogus School is not approved/);
  expect(await bogus.must('GET', '/school')).toMatchObject({ approved: false, rejected: true });
  expect((await admin.must('GET', '/admin/schools')).items.at(-1)).toMatchObject({
    id,
    rejected: true,
    removable: true,
  });
  await bogus.must('POST', '/classes', { grade: '5th', section: 'A' });
  expect([await remove(id), await remove(id)]).toEqual([200, 404]);
  expect((await login(bogus.email, 'school')).status).toBe(401);

  const inSearch = async () => (await visitor().get(`/schools/${school.id}`)).status === 200;
  await head.mark(pupil, 'present');
  await admin.must('POST', `/admin/schools/${school.id}/reject`);
  expect([await inSearch(), await remove(school.id)]).toEqual([false, 409]);
  await admin.must('POST', `/admin/schools/${school.id}/approve`);
  expect(await inSearch()).toBe(true);
  expect(await audited()).toEqual([
    'Rejected a school',
    'Removed a school',
    'Delisted a school',
    'Approved a school',
  ]);
});

test('a sign-up that was never confirmed can be removed, and no other account', async () => {
  const remove = async (id) => (await admin.send('DELETE', `/admin/users/${id}`)).status;
  expect(await remove(parent.id)).toBe(409);
  for (const form of [parentForm(school.id), schoolForm({ name: 'Dead School' })]) {
    const found = async () => (await admin.must('GET', `/admin/users?q=${form.email}`)).items;
    await visitor().must('POST', '/auth/register', form);
    expect(await remove((await found())[0].id)).toBe(200);
    expect(await found()).toEqual([]);
  }
  expect(await app.db.query(`select from school where name = 'Dead School'`)).toEqual([]);
});

test('a suspension ends access and refuses sign-in until lifted; ending access only signs out', async () => {
  const { items } = await admin.must('GET', `/admin/users?q=${parent.email.toUpperCase()}`);
  expect(items).toMatchObject([{ id: parent.id, devices: 1, suspended: false }]);
  const { socket } = await listen(app, parent.token);
  await admin.must('PATCH', `/admin/users/${parent.id}`, { suspended: true });
  expect([
    (await parent.get('/children')).status,
    (await login(parent.email, 'parent')).body.code,
  ]).toEqual([401, 'suspended']);
  await eventually(() => expect(socket.connected).toBe(false));

  await admin.must('PATCH', `/admin/users/${parent.id}`, { suspended: false });
  await admin.must('POST', `/admin/users/${head.id}/end-access`);
  expect((await head.get('/school')).status).toBe(401);
  expect([
    (await login(parent.email, 'parent')).status,
    (await login(head.email, 'school')).status,
  ]).toEqual([200, 200]);
  expect(await audited()).toEqual([
    'Suspended an account',
    'Lifted a suspension',
    'Signed an account out everywhere',
  ]);
});

test('an unlock allows one more save, and is in the history', async () => {
  await head.mark(pupil, 'absent');
  const marks = `/admin/students/${pupil.id}/marks/${app.today()}`;
  expect(
    (await admin.must('GET', `/admin/schools/${school.id}/students?q=asha`)).items,
  ).toMatchObject([{ id: pupil.id, className: '5th-A' }]);
  expect((await admin.must('GET', marks)).items).toEqual([
    { side: 'school', status: 'absent', locked: true, canUnlock: true },
  ]);
  expect((await admin.post(`${marks}/unlock`, { side: 'parent', reason: 'Asked' })).status).toBe(
    404,
  );
  expect(
    (await admin.must('POST', `${marks}/unlock`, { side: 'school', reason: 'Asked' })).items[0]
      .locked,
  ).toBe(false);

  expect((await head.mark(pupil, 'leave')).history).toMatchObject([
    { action: 'marked', to: 'absent' },
    { action: 'unlocked', by: 'Admin', reason: 'Asked' },
    { action: 'marked', from: 'absent', to: 'leave' },
  ]);
  await expect(head.mark(pupil, 'present')).rejects.toThrow('locked');
  expect(await audited()).toEqual(['Looked at marks', "Unlocked the school's mark (Asked)"]);
});

test("a parent's past mark is not offered for unlocking, since they could not save it", async () => {
  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'present');
  const marks = `/admin/students/${pupil.id}/marks/${app.today()}`;
  const offered = async () =>
    (await admin.must('GET', marks)).items.filter((each) => each.canUnlock).map(({ side }) => side);
  expect(await offered()).toEqual(['school', 'parent']);
  app.clock.advance(86_400);
  expect(await offered()).toEqual(['school']);
  const refused = await admin.post(`${marks}/unlock`, { side: 'parent', reason: 'Asked' });
  expect(refused.body.code).toBe('today-only');
});

test('the attendance switch is obeyed', async () => {
  await admin.must('PATCH', `/admin/schools/${school.id}`, { attendanceEnabled: false });
  await expect(head.mark(pupil, 'present')).rejects.toThrow('attendance-disabled');
  expect(await audited()).toEqual(['Switched attendance off']);
});

test('the academic year is set for new schools, or for all', async () => {
  const monthOf = async (who) => (await who.must('GET', '/school')).yearStartMonth;
  await admin.must('PUT', '/admin/academic-year', { startMonth: 6 });
  expect([await monthOf(head), await monthOf(await join(app, schoolForm()))]).toEqual([4, 6]);
  await admin.must('PUT', '/admin/academic-year', { startMonth: 1, everySchool: true });
  expect(await monthOf(head)).toBe(1);
  expect(await audited()).toEqual(
    ['June', 'January'].map((month) => `Set the academic year to start in ${month}`),
  );
});

test.each(['one school', 'every school'])(
  'a new start month for %s leaves its past years alone',
  async (which) => {
    const exam = { name: 'Final', term: 'Term 2', subject: 'Maths', date: '2026-03-10' };
    await head.must('POST', '/exams', { ...exam, classId: school.classId });
    if (which === 'one school')
      await admin.must('PATCH', `/admin/schools/${school.id}`, { yearStartMonth: 1 });
    else await admin.must('PUT', '/admin/academic-year', { startMonth: 1, everySchool: true });
    expect(
      await head.must('GET', `/classes/${school.classId}/report-cards?year=2025`),
    ).toMatchObject({
      asOn: '2026-03-31',
      school: { yearStartMonth: 4 },
    });
  },
);

test('a migration reports each record, and never overwrites or makes an admin', async () => {
  const place = { state: 'Goa', city: 'Panaji', phone: newPhone() };
  const record = (userType, change) => ({
    ...{ email: newEmail(), password: 'their old one', name: 'Moved', userType },
    schoolData: { ...place, address: '3 Road', estdYear: '1990', principalName: 'P' },
    parentData: { ...place, childName: 'Asha', childClass: '5th', noticeVersion: 1 },
    ...change,
  });
  const records = [
    record('school'),
    record('parent'),
    record('parent', { email: parent.email }),
    record('admin'),
    record('parent', { parentData: { ...place, phone: '12' } }),
    record('parent', { password: '123456' }),
    null,
  ];
  const { items } = await admin.must('POST', '/admin/migration', { records });
  expect(items.map(({ outcome }) => outcome)).toEqual([
    'moved',
    'moved',
    'exists',
    'invalid',
    'invalid',
    'invalid',
    'invalid',
  ]);
  expect(items[4].message).toBe('Phone number must be 10 digits (parentData.phone)');
  expect((await login(parent.email, 'parent')).status).toBe(200);

  const { email, password } = records[1];
  expect((await login(email, 'parent', password)).body.code).toBe('email-not-confirmed');
  await confirmByMail(app, email, password);
  const moved = await visitor().signIn({ email, password, userType: 'parent' });
  expect((await moved.must('GET', '/children')).items).toEqual([]);
  expect((await moved.must('GET', '/account/consent')).items).toEqual([]);
  expect(await audited()).toEqual(['Migrated an account', 'Migrated an account']);
});
