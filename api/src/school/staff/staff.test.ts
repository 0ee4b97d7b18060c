import { signedInAdmin } from '#testing/admin';
import { MORNING } from '#testing/app';
import { Client, PASSWORD } from '#testing/client';
import { createSchool, newEmail } from '#testing/school';
import { mailedToken, reauthenticate } from '#testing/sign-up';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
let school, head, classId;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head, classId } = school);
});

async function invite(email, by = head, more = {}) {
  const { id } = await by.must('POST', '/staff-invitations', {
    name: 'New',
    email,
    role: 'teacher',
    ...more,
  });
  return { id, token: await mailedToken(app, email, /Join/) };
}
const accept = (token) =>
  new Client(app).post('/auth/accept-invitation', {
    token,
    name: 'New Teacher',
    password: PASSWORD,
  });
const classesOf = async (who) => (await who.must('GET', '/classes')).items.map(({ id }) => id);

test('an invited teacher chooses a password, once, and has their own classes only', async () => {
  const email = newEmail();
  await school.addClass('6th', 'A');
  const { token } = await invite(email, head, { classIds: [classId] });
  expect((await new Client(app).post('/auth/invitation', { token })).body).toMatchObject({
    kind: 'staff',
    email,
    role: 'teacher',
  });
  expect([(await accept(token)).status, (await accept(token)).status]).toEqual([200, 422]);

  const teacher = await new Client(app).signIn({ email, userType: 'school' });
  expect((await teacher.must('GET', '/classes')).items).toMatchObject([
    { id: classId, teachers: ['New Teacher'] },
  ]);
  expect((await head.must('GET', '/staff-invitations')).items).toEqual([]);
});

test('an invitation that is replaced, withdrawn or thirty days old opens nothing', async () => {
  const email = newEmail();
  const [replaced, withdrawn, old] = [
    await invite(email),
    await invite(email),
    await invite(newEmail()),
  ];
  await head.must('DELETE', `/staff-invitations/${withdrawn.id}`);
  for (const { token } of [replaced, withdrawn]) expect((await accept(token)).status).toBe(422);
  app.clock.advance(30 * 86_400);
  expect((await accept(old.token)).status).toBe(422);
  expect((await head.must('GET', '/staff-invitations')).items).toMatchObject([
    { id: old.id, expired: true },
  ]);
});

test("an invitation cannot go to a colleague or an admin, or name another school's class", async () => {
  const other = await createSchool(app);
  const send = (more) =>
    head.post('/staff-invitations', { name: 'X', email: newEmail(), role: 'office', ...more });
  for (const { email } of [head, await signedInAdmin(app)])
    expect((await send({ email })).status).toBe(409);
  expect((await send({ classIds: [other.classId] })).status).toBe(404);
  expect((await send({ role: 'head' })).status).toBe(400);
});

test('a change of role or classes holds at once', async () => {
  const other = await school.addClass('6th', 'A');
  const teacher = await school.addStaff('teacher', { classId });
  await head.must('PATCH', `/staff/${teacher.id}`, { classIds: [other] });
  expect(await classesOf(teacher)).toEqual([other]);
  await head.must('PATCH', `/staff/${teacher.id}`, { role: 'office' });
  expect(await classesOf(teacher)).toEqual([classId, other]);
});

test('a substitute has the class on that day alone', async () => {
  const teacher = await school.addStaff('teacher');
  const cover = (date) => head.post('/substitutions', { staffId: teacher.id, classId, date });
  expect([(await cover('2026-07-21')).status, (await cover('2026-07-23')).status]).toEqual([
    400, 201,
  ]);
  await app.mailTo(teacher.email, /You take the register of 5th-A on Thu 23 Jul/);
  const { body: extra } = await cover('2026-07-24');
  await head.must('DELETE', `/substitutions/${extra.id}`);
  await app.mailTo(teacher.email, /You are not needed for the register of 5th-A on Fri 24 Jul/);
  expect((await teacher.must('GET', '/notifications')).items.at(-1).path).toBe(
    `/school-dashboard/attendance?class=${classId}`,
  );
  const seen = [];
  for (let day = 0; day < 3; day++, app.clock.advance(86_400)) seen.push(await classesOf(teacher));
  expect(seen).toEqual([[], [classId], []]);
});

test("a substitute's own class comes first, and the other's past is not theirs to mark", async () => {
  const own = await school.addClass('6th', 'A');
  const teacher = await school.addStaff('teacher', { classId: own });
  const pupil = await school.addPupil();
  await head.must('POST', '/substitutions', { staffId: teacher.id, classId, date: app.today() });
  expect(await classesOf(teacher)).toEqual([own, classId]);
  const save = async (date) =>
    (
      await teacher.put(`/classes/${classId}/registers/${date}`, {
        marks: [{ studentId: pupil.id, status: 'present' }],
      })
    ).status;
  expect([await save('2026-07-21'), await save(app.today())]).toEqual([403, 200]);
  await expect(teacher.mark(pupil, 'present', '2026-07-21')).rejects.toThrow('substitute');
});

test('removal ends access and sockets and keeps the history, and another school can invite them', async () => {
  const teacher = await school.addStaff('teacher', { classId });
  const pupil = await school.addPupil();
  await teacher.mark(pupil, 'present');
  const { socket } = await listen(app, teacher.token);
  await head.must('DELETE', `/staff/${teacher.id}`);

  expect((await teacher.get('/classes')).status).toBe(401);
  await eventually(() => expect(socket.connected).toBe(false));
  await expect(
    new Client(app).signIn({ email: teacher.email, userType: 'school' }),
  ).rejects.toThrow('no longer');
  expect(
    (await head.must('GET', `/students/${pupil.id}/attendance/${app.today()}`)).history[0].by,
  ).toBe('The teacher');

  const other = await createSchool(app);
  await accept((await invite(teacher.email, other.head)).token);
  await teacher.signIn({ email: teacher.email, userType: 'school' });
  expect((await teacher.must('GET', '/school')).id).toBe(other.id);
});

test('a school always has one head, and changes it only by a reauthenticated handover', async () => {
  const office = await school.addStaff('office');
  expect((await head.send('DELETE', `/staff/${head.id}`)).status).toBe(403);
  expect((await head.patch(`/staff/${head.id}`, { role: 'teacher' })).status).toBe(403);
  expect((await head.post(`/staff/${office.id}/handover`)).body.code).toBe(
    'reauthentication-required',
  );

  await reauthenticate(app, head);
  await head.must('POST', `/staff/${office.id}/handover`);
  expect((await office.must('GET', '/staff')).items).toMatchObject([
    { id: office.id, role: 'head' },
    { id: head.id, role: 'office' },
  ]);
  await app.mailTo(office.email, /now the head/);
});
