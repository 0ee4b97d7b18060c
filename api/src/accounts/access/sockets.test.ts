import { JwtService } from '@nestjs/jwt';
import { announce } from '#platform/outbox/enqueue';
import { Notification } from '#platform/entities/messages';
import { addAttendant, addBus } from '#testing/buses';
import { alsoParent, alsoStaff } from '#testing/roles';
import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { addSecondParent, setBarred } from '#testing/bars';

const app = useApp();
let school, family, open;

beforeEach(async () => {
  school = await createSchool(app);
  family = await school.addFamily();
  open = [];
});
afterEach(() => open.forEach(({ socket }) => socket.close()));

async function connect(person) {
  open.push(await listen(app, person.token));
  return open.at(-1);
}

async function goMissing() {
  await family.parent.mark(family.pupil, 'present');
  await school.head.mark(family.pupil, 'absent');
  await app.settled();
}

/** A school's news arrives in order, so once this has come, all that went before has too. */
async function heardBeforeNow(dashboard, person, schoolId = school.id) {
  const id = crypto.randomUUID();
  await app.db.transaction(async (tx) => {
    await tx.em.insert(Notification, {
      side: person.userType,
      id,
      schoolId,
      accountId: person.id,
      type: 'link',
      text: 'End',
      path: '/open',
      createdAt: tx.now,
    });
    announce(tx, schoolId, { notificationIds: [id] });
  });
  await eventually(() => expect(dashboard.alerts().at(-1)?.id).toBe(id));
  return {
    issues: dashboard.issues(),
    alerts: dashboard.alerts().slice(0, -1),
    stale: dashboard.stale(),
  };
}

test('a visitor, a forged token and an expired one are refused at the handshake', async () => {
  const claims = new JwtService().decode(school.head.token);
  const forged = new JwtService({ secret: 'another secret' }).sign(claims);
  for (const token of [undefined, { $ne: null }, 'nonsense', forged]) {
    await expect(listen(app, token)).rejects.toThrow('not-signed-in');
  }
  app.clock.advance(15 * 60);
  await expect(listen(app, school.head.token)).rejects.toThrow('not-signed-in');
});

test("the child's own parent, teacher and office hear of the issue, each with their own alert", async () => {
  const people = [
    family.parent,
    await school.addStaff('teacher', { classId: school.classId }),
    await school.addStaff('office'),
  ];
  const dashboards = await Promise.all(people.map(connect));
  await goMissing();
  for (const [i, dashboard] of dashboards.entries()) {
    const heard = await heardBeforeNow(dashboard, people[i]);
    expect(heard.issues.at(-1)).toEqual((await people[i].issuesOf(family.pupil))[0]);
    expect(heard.alerts).toMatchObject([
      { type: 'missing', text: expect.stringContaining('Asha Rao') },
    ]);
    expect(heard.stale).toContain('attendance');
  }
});

test("a pending parent, another family's parent, another class's teacher and another school hear nothing", async () => {
  const other = await createSchool(app);
  const outsiders = [
    (await school.addFamily({ link: 'pending' })).parent,
    (await school.addFamily()).parent,
    await school.addStaff('teacher', { classId: await school.addClass('6th', 'A') }),
    other.head,
  ];
  const dashboards = await Promise.all(outsiders.map(connect));
  for (const { socket } of dashboards)
    socket.emit('join', school.id).emit('subscribe', family.pupil.id);
  await goMissing();
  await school.head.correct(family.pupil, 'late');
  await app.settled();

  const heard = await Promise.all(
    outsiders.map((person, i) =>
      heardBeforeNow(dashboards[i], person, person === other.head ? other.id : school.id),
    ),
  );
  expect(heard).toEqual(Array(4).fill({ issues: [], alerts: [], stale: [] }));
});

test("each of one account's roles hears only its own, though they share a sign-in", async () => {
  const other = await createSchool(app);
  const { parent } = family;
  await alsoStaff(app, parent, school, 'teacher', await school.addClass('6th', 'A'));
  await alsoStaff(app, parent, other, 'head');
  const office = await school.addStaff('office');
  const { parent: officeAtHome } = await alsoParent(app, office, school, { name: 'Bela Sen' });
  const switchTo = async ({ id: schoolId }) => {
    const { accessToken } = await parent.must('POST', '/auth/switch', {
      userType: 'school',
      schoolId,
    });
    return { id: parent.id, userType: 'school', token: accessToken };
  };
  const people = [await switchTo(school), await switchTo(other), officeAtHome, parent, office];
  const dashboards = await Promise.all(people.map(connect));
  await goMissing();

  const heard = [];
  for (const [i, person] of people.entries())
    heard.push(await heardBeforeNow(dashboards[i], person, i === 1 ? other.id : school.id));
  expect(heard.slice(0, 3)).toEqual(Array(3).fill({ issues: [], alerts: [], stale: [] }));
  expect(heard.slice(3).map(({ alerts }) => alerts.map(({ path }) => path.split('?')[0]))).toEqual([
    ['/parent-dashboard/issues'],
    ['/school-dashboard/monitoring'],
  ]);

  await school.head.must('DELETE', `/staff/${parent.id}`);
  await eventually(() => expect(dashboards[0].socket.connected).toBe(false));
  expect([dashboards[1].socket.connected, dashboards[3].socket.connected]).toEqual([true, true]);
});

test('a guard hears of no mark and no issue but one that they report, and a family hears of no stop', async () => {
  const guard = await school.addStaff('guard');
  const [dashboard, home] = [await connect(guard), await connect(family.parent)];
  await goMissing();
  expect(await heardBeforeNow(dashboard, guard)).toEqual({ issues: [], alerts: [], stale: [] });

  const studentId = family.pupil.id;
  await guard.must('POST', `/students/${studentId}/missing`, {});
  const { id: to } = await school.head.must('POST', `/students/${studentId}/bars`, {
    name: 'Vikram Rao',
  });
  await app.settled();
  const { issues, stale } = await heardBeforeNow(dashboard, guard);
  expect(issues.at(-1)).toMatchObject({
    studentName: 'Asha Rao',
    parentStatus: null,
    schoolStatus: null,
  });
  expect(JSON.stringify(issues)).not.toMatch(/present|absent/);
  expect(stale).toContain('gate');

  const atHome = (await heardBeforeNow(home, family.parent)).stale;
  await guard.must('POST', '/gate/checks', { studentId, to });
  await app.settled();
  expect((await heardBeforeNow(dashboard, guard)).stale).toEqual([...stale, 'gate']);
  expect((await heardBeforeNow(home, family.parent)).stale).toEqual(atHome);
});

test('an attendant hears of their own bus, and of no mark, no other bus and no issue but their own', async () => {
  const other = await createSchool(app);
  const studentId = family.pupil.id;
  const people = [
    await addAttendant(school, (await addBus(school, { studentIds: [studentId] })).id),
    await addAttendant(school, (await addBus(school)).id),
    await addAttendant(other, (await addBus(other)).id),
  ];
  await app.settled();
  const dashboards = await Promise.all(people.map(connect));
  const heard = () =>
    Promise.all(
      people.map((person, i) =>
        heardBeforeNow(dashboards[i], person, i < 2 ? school.id : other.id),
      ),
    );
  const before = await heard();
  await goMissing();
  await school.head.must('POST', `/students/${studentId}/bars`, { name: 'Vikram Rao' });
  await app.settled();
  expect(
    (await heard()).map(({ issues, stale }, i) => [issues, stale.slice(before[i].stale.length)]),
  ).toEqual([
    [[], ['buses']],
    [[], []],
    [[], []],
  ]);

  await people[0].must('POST', `/students/${studentId}/missing`, {});
  await app.settled();
  const [own, ...others] = await heard();
  expect(own.issues.at(-1)).toMatchObject({ studentId, parentStatus: null, schoolStatus: null });
  expect(others.flatMap(({ issues }) => issues)).toEqual([]);
});

test('an approved parent starts to hear, and one whose link is ended stops, on the same socket', async () => {
  const ended = family;
  family = await school.addFamily({ link: 'pending', name: 'Bela Sen' });
  const [newcomer, former] = [await connect(family.parent), await connect(ended.parent)];
  await school.head.must('POST', `/guardian-links/${family.linkId}/approve`);
  await school.head.must('DELETE', `/guardian-links/${ended.linkId}`);
  await eventually(() =>
    expect([newcomer.stale(), former.stale()]).toEqual(
      Array(2).fill(expect.arrayContaining(['*'])),
    ),
  );

  await school.head.mark(ended.pupil, 'absent');
  await goMissing();
  const heard = await heardBeforeNow(newcomer, family.parent);
  expect([...new Set(heard.issues.map((issue) => issue.studentName))]).toEqual(['Bela Sen']);
  expect(former.issues()).toEqual([]);
});

test('a parent who is barred stops hearing of that child on the same socket, and is not told', async () => {
  const father = await addSecondParent(app, school, family.pupil);
  const dashboard = await connect(father);
  await setBarred(school.head, family.pupil, father, true);
  await eventually(() => expect(dashboard.stale()).toContain('*'));
  await app.settled();
  const before = (await heardBeforeNow(dashboard, father)).stale.length;

  await goMissing();
  const { issues, alerts, stale } = await heardBeforeNow(dashboard, father);
  expect([issues, alerts.map(({ text }) => text), stale.slice(before)]).toEqual([[], ['End'], []]);
});

test('signing out ends the socket', async () => {
  const { socket } = await connect(family.parent);
  await family.parent.post('/auth/logout');
  await eventually(() => expect(socket.connected).toBe(false));
  await expect(listen(app, family.parent.token)).rejects.toThrow('not-signed-in');
});
