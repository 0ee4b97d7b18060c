import { fullPath, shortPath } from '#domain/messages/short-link';
import { rowsOf, unzip } from '#testing/archive';
import { Client } from '#testing/client';
import { alsoParent, alsoStaff } from '#testing/roles';
import { createSchool } from '#testing/school';
import { reauthenticate } from '#testing/sign-up';
import { useApp } from '#testing/use-app';

const app = useApp();
// One account: a teacher at Neem Tree, the parent of a child in her own class, and Banyan's head.
let neem, banyan, teacher, parent, head, child;

beforeAll(async () => {
  [neem, banyan] = [await createSchool(app), await createSchool(app, { name: 'Banyan School' })];
  teacher = await neem.addStaff('teacher', { classId: neem.classId });
  ({ parent, pupil: child } = await alsoParent(app, teacher, neem, { name: 'Bela Sen' }));
  head = await alsoStaff(app, teacher, banyan, 'head', banyan.classId);
});

const itemsOf = async (who, path) => (await who.must('GET', path)).items;
const signIn = (userType) => new Client(app).signIn({ email: teacher.email, userType });
async function refresh(who, query = '') {
  const { status, body } = await who.post(`/auth/refresh${query}`);
  return status === 200 ? [body.user.role ?? 'parent', body.user.schoolId] : status;
}

test('a token keeps its role through a switch, and a sign-in opens the school last used', async () => {
  const device = await signIn('parent');
  const switchTo = (schoolId, more) =>
    device.must('POST', '/auth/switch', { userType: 'school', schoolId, ...more });
  for (const { id } of [banyan, neem]) {
    await switchTo(id);
    expect((await (await signIn('school')).must('GET', '/school')).id).toBe(id);
  }
  await switchTo(banyan.id, { remember: false });

  const stranger = await neem.head.post('/auth/switch', {
    userType: 'school',
    schoolId: banyan.id,
  });
  expect(stranger.status).toBe(403);

  expect((await device.must('GET', '/account')).userType).toBe('parent');
  expect(await refresh(device)).toEqual(['teacher', neem.id]);
  expect(await refresh(device, '?userType=parent')).toEqual(['parent', neem.id]);
  expect(await refresh(device, `?schoolId=${banyan.id}`)).toEqual(['head', banyan.id]);
  expect(await refresh(device, `?schoolId=${crypto.randomUUID()}`)).toBe(401);
  expect(await refresh(device, '?userType=admin')).toBe(401);
});

test("a school sees and changes only its own classes of a teacher's", async () => {
  const classesAt = async (who) =>
    (await itemsOf(who, '/staff')).find(({ id }) => id === teacher.id).classIds;
  expect(await classesAt(neem.head)).toEqual([neem.classId]);
  await neem.head.must('PATCH', `/staff/${teacher.id}`, { role: 'guard' });
  await neem.head.must('PATCH', `/staff/${teacher.id}`, {
    role: 'teacher',
    classIds: [neem.classId],
  });
  expect(await classesAt(head)).toEqual([banyan.classId]);
  expect((await teacher.get(`/students?classId=${banyan.classId}`)).status).toBe(404);
});

test('she is told of her missing child as a parent and as a teacher, each in its own place', async () => {
  await parent.mark(child, 'present');
  await neem.head.mark(child, 'absent');
  const [issue] = await parent.issuesOf(child);

  const links = (await app.mails(parent.email)).map(({ text }) => /http\S+/.exec(text)[0]);
  const toSchool = `/school-dashboard/monitoring?issue=${issue.id}&school=${neem.id}`;
  expect(links.sort()).toEqual([expect.stringContaining('/reply?token='), app.url + toSchool]);
  expect(fullPath(shortPath(toSchool).split('?')[1])).toBe(
    `/school-dashboard/monitoring?school=${neem.id.slice(0, 8)}`,
  );

  await teacher.must('POST', '/notifications/read');
  const bells = await Promise.all(
    [parent, teacher, head].map((who) => itemsOf(who, '/notifications')),
  );
  expect(bells).toMatchObject([
    [{ path: `/parent-dashboard/issues?issue=${issue.id}`, read: false }],
    [{ path: `/school-dashboard/monitoring?issue=${issue.id}`, read: true }],
    [],
  ]);
  const counts = (await itemsOf(head, '/account/roles')).map(({ role, missing }) => [
    role,
    missing,
  ]);
  expect(counts).toEqual([
    ['teacher', 1],
    ['head', 0],
    [null, 1],
  ]);

  await neem.head.correct(child, 'present');
  await app.settled();
  const allClears = await app.db.query(
    `select side from delivery where address = $1 and content->>'type' = 'all-clear' order by side`,
    [parent.email],
  );
  expect(allClears).toEqual([{ side: 'parent' }, { side: 'school' }]);
});

test('her download as a parent holds nothing that she was told as staff', async () => {
  const files = unzip((await parent.get('/account/export')).bytes);
  const read = (name) => rowsOf(files[Object.keys(files).find((each) => each.endsWith(name))]);
  // The alert and its all-clear, each once.
  expect(read('messages.csv').filter(({ channel }) => channel === 'mail')).toHaveLength(2);
  expect(read('notifications.csv')).toHaveLength(2);
});

test("her gate pass is hers as a parent, and not as another school's head", async () => {
  await neem.head.must('PUT', '/gate', { on: true });
  const pass = {
    date: app.today(),
    time: '12:00',
    collectorId: child.contactId,
    reason: 'Dentist',
  };
  const { id } = await parent.must('POST', `/students/${child.id}/passes`, pass);
  expect((await head.post(`/passes/${id}/cancel`)).status).toBe(404);
  expect((await parent.post(`/passes/${id}/cancel`)).status).toBe(200);
});

test("the trust's page adds up the schools that she heads, and no other", async () => {
  const third = await createSchool(app, { name: 'Peepal School' });
  const there = await alsoStaff(app, teacher, third, 'head');
  const { pupil, parent: mother } = await banyan.addFamily();
  await mother.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  for (const name of ['A B', 'C D', 'E F'])
    await there.mark(await third.addPupil({ name }), 'present');
  await third.addPupil();
  await app.settled();

  expect(await there.must('GET', '/trust/today')).toMatchObject({
    all: {
      registers: { expected: 2, taken: 1 },
      marked: 4,
      absent: 1,
      attendancePercent: 75,
      missing: 1,
    },
    schools: [
      { id: banyan.id, registers: { taken: 1 }, attendancePercent: 0, missing: 1, openIssues: 1 },
      { id: third.id, registers: { taken: 0 }, attendancePercent: 100, missing: 0, openIssues: 0 },
    ],
  });
});

test('removal from one school ends only what she had there', async () => {
  const { cookie } = teacher;
  await neem.head.must('DELETE', `/staff/${teacher.id}`);
  expect((await teacher.get('/classes')).status).toBe(401);
  expect([(await parent.get('/children')).status, (await head.get('/staff')).status]).toEqual([
    200, 200,
  ]);

  // A program is never moved to another school unasked, and its refusal spends no cookie.
  expect(await refresh(teacher)).toBe(401);
  app.clock.advance(60);
  expect(teacher.cookie).toBe(cookie);
  expect(await refresh(teacher, '?orAnother=true')).toEqual(['head', banyan.id]);
});

test("deleting the parent's account leaves the head's", async () => {
  await parent.must('PUT', '/account/consent', {
    noticeVersion: (await parent.must('GET', '/account/consent')).noticeVersion,
  });
  await reauthenticate(app, parent);
  expect((await parent.must('DELETE', '/account')).message).toMatch(/parent's role/);

  expect([(await parent.get('/children')).status, (await head.get('/staff')).status]).toEqual([
    401, 200,
  ]);
  await expect(signIn('parent')).rejects.toThrow('registered as a school, not a parent');
  const left = await app.db.query(
    `select 'link' as what from guardian_link where account_id = $1
     union all select 'consent' from consent where account_id = $1
     union all select 'withdrawal' from withdrawn_consent where account_id = $1
     union all select 'bell' from notification where account_id = $1 and side = 'parent'`,
    [parent.id],
  );
  expect(left).toEqual([{ what: 'withdrawal' }]);
});
