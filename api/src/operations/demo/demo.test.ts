import { DEMO_ACCOUNTS, DEMO_MOBILES, MOBILE_ONLY } from '#domain/operations/demo';
import { Client } from '#testing/client';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { keepExamsUpcoming } from '#core/operations/demo/exams';
import { DEMO } from '#core/operations/demo/school';
import { seedDemo } from '#core/operations/demo/seed';
import { sight, sighting, whereIs } from '#testing/sightings';

// A Saturday, so that "tomorrow" is a Sunday.
const app = useApp({ demo: true, now: '2026-07-25T07:00:00+05:30' });
const child = { id: DEMO.childId };
let school, parent;

beforeAll(async () => {
  school = await new Client(app).signIn({ ...DEMO_ACCOUNTS.school, userType: 'school' });
  parent = await new Client(app).signIn({ ...DEMO_ACCOUNTS.parent, userType: 'parent' });
});

async function openRegisters() {
  const { items } = await school.must('GET', '/classes');
  return items.filter((each) => each.marked < each.studentCount).map((each) => each.id);
}

async function doTheMainJob() {
  await parent.mark(child, 'present');
  await school.mark(child, 'absent');
  const [issue] = await parent.issuesOf(child);
  expect(issue).toMatchObject({ date: app.today(), kind: 'missing', active: true });
}

test('has thirty classes of thirty, the year so far, past issues and one open register', async () => {
  const { items: classes } = await school.must('GET', '/classes');
  expect(classes.map((each) => each.studentCount)).toEqual(Array(30).fill(30));
  expect([classes[0], classes[29]]).toMatchObject([
    { grade: '1st', section: 'A' },
    { grade: '10th', section: 'C' },
  ]);
  expect(await openRegisters()).toEqual([DEMO.classId]);
  expect((await parent.must('GET', '/children')).items).toMatchObject([
    { id: child.id, name: DEMO.childName, link: 'active' },
  ]);

  const { items, summary } = await parent.must('GET', `/students/${child.id}/attendance`);
  expect([items[0].date, items.at(-1).date]).toEqual(['2026-04-01', '2026-07-24']);
  expect((await parent.must('GET', `/students/${child.id}`)).year).toEqual(summary);
  const { items: issues } = await school.must('GET', '/issues');
  expect(issues.map((issue) => issue.active)).toEqual([false, false, false, false]);
});

test('draws the same marks every time, and seeding again changes nothing', async () => {
  const counts = () =>
    app.db.query(
      `select status, count(*)::int as n from mark where side = 'school' group by 1 order by 1`,
    );
  const before = await counts();
  await app.db.transaction(seedDemo);
  expect(await counts()).toEqual(before);
  expect(Object.fromEntries(before.map(({ status, n }) => [status, n]))).toEqual({
    present: 76_605,
    absent: 8868,
    late: 4495,
    'half-day': 1,
    'on-duty': 1,
  });
});

test('has published exams whose best scores rise from class to city to state', async () => {
  const { items } = await school.must('GET', `/exams?classId=${DEMO.classId}`);
  const inStage = (stage) => items.filter((exam) => exam.stage === stage).length;
  expect(['published', 'marking', 'upcoming'].map(inStage)).toEqual([15, 1, 5]);
  const [best] = await app.db.query(
    `select max(percent) filter (where class_id = $1) as in_class,
       max(percent) filter (where city = 'New Delhi') as in_city, max(percent) as in_state
     from score join exam on exam.id = exam_id join school on school.id = exam.school_id,
       lateral (select (marks * 100 / max_marks)::float8 as percent) as scaled`,
    [DEMO.classId],
  );
  expect(best.inClass).toBeLessThan(best.inCity);
  expect(best.inCity).toBeLessThan(best.inState);
});

test('"Reset today" takes back the marks and the issue, so the main job can be done again', async () => {
  await doTheMainJob();
  await new Client(app).must('POST', '/demo/reset-today');
  expect((await school.must('GET', `/issues?date=${app.today()}`)).items).toEqual([]);
  expect(await openRegisters()).toEqual([DEMO.classId]);
  await doTheMainJob();

  const { items } = await new Client(app).must(
    'GET',
    `/demo/mail?to=${DEMO_ACCOUNTS.parent.email.toUpperCase()}`,
  );
  expect(items.map((mail) => mail.subject)).toEqual(
    Array(2).fill('Missing: Aarav Sharma (5th-A) is not in class on Sat 25 Jul'),
  );
});

test('"Reset today" takes back a notice and a STOP, and clears what the phone could answer', async () => {
  const anyone = new Client(app);
  const channels = async () => {
    await app.settled();
    const { items } = await anyone.must('GET', `/demo/messages?to=${DEMO_MOBILES.parent}`);
    return [...new Set(items.map(({ channel }) => channel))].sort();
  };
  const notices = async () => (await school.must('GET', '/notices')).items;
  await school.must('POST', '/notices', { text: 'Bring a cap', classIds: [DEMO.classId] });
  expect(await channels()).toEqual(['sms', 'voice', 'whatsapp']);
  await anyone.must('POST', '/demo/whatsapp', { from: DEMO_MOBILES.parent, text: 'STOP' });
  await app.settled();
  expect(await notices()).toHaveLength(2);

  await anyone.must('POST', '/demo/reset-today');
  expect(await notices()).toMatchObject([{ text: expect.stringContaining('A doctor') }]);
  expect((await school.must('GET', '/rehearsals')).items).toHaveLength(1);
  expect(await channels()).toEqual(['sms']);
  await doTheMainJob();
  expect(await channels()).toEqual(['sms', 'voice', 'whatsapp']);
});

test('the teacher is a parent too, and the family with only a mobile can join as the manual says', async () => {
  const teacher = await new Client(app).signIn({ ...DEMO_ACCOUNTS.teacher, userType: 'parent' });
  expect((await teacher.must('GET', '/children')).items).toMatchObject([
    { name: 'Vihaan Desai', link: 'active' },
  ]);

  const { phone, dateOfBirth } = MOBILE_ONLY;
  const mother = new Client(app);
  await mother.must('POST', '/auth/code', { phone });
  await app.settled();
  const [{ text }] = (await mother.must('GET', `/demo/messages?to=${phone}`)).items;
  const login = { phone, code: /\d{6}/.exec(text)[0], userType: 'parent' };
  mother.token = (await mother.must('POST', '/auth/login', login)).accessToken;
  expect(await mother.must('POST', '/children', { dateOfBirth })).toMatchObject({
    name: 'Pranav Kulkarni',
    link: 'active',
  });
});

test('no visitor can break the sign-ins that the demo cards use', async () => {
  const { password } = DEMO_ACCOUNTS.parent;
  const refused = [
    await parent.post('/account/password', {
      currentPassword: password,
      password: 'something else',
    }),
    await parent.post('/account/email', { newEmail: 'new@example.com', password }),
    await parent.send('DELETE', '/account'),
  ];
  expect(refused.map(({ body }) => body.code)).toEqual(Array(3).fill('forbidden'));
  const teacher = await new Client(app).signIn({ ...DEMO_ACCOUNTS.teacher, userType: 'school' });
  expect((await teacher.must('GET', '/classes')).items).toMatchObject([{ id: DEMO.classId }]);
});

test('works again tomorrow, a Sunday, with nothing restarted', async () => {
  app.clock.advance(86_400);
  await eventually(async () => expect(await openRegisters()).toEqual([DEMO.classId]));
  const yesterday = await school.must('GET', `/classes/${DEMO.classId}/registers/2026-07-25`);
  expect(yesterday.items.filter((row) => !row.schoolStatus)).toEqual([]);
  await doTheMainJob();
  expect((await school.must('GET', '/issues?active=true')).items).toHaveLength(2);
});

test('its upcoming exams stay upcoming', async () => {
  const dates = async () =>
    (await parent.must('GET', `/students/${child.id}/upcoming-exams`)).items.map(
      ({ date }) => date,
    );
  expect((await dates())[0]).toBe('2026-08-01');
  await app.db.transaction((tx) => keepExamsUpcoming(tx, '2026-08-09'));
  expect(await dates()).toEqual([15, 17, 18, 19, 20].map((day) => `2026-08-${day}`));
});

test('the demo has the whole day, and a child can go missing after lunch', async () => {
  const signIn = (who, userType = 'school') =>
    new Client(app).signIn({ ...DEMO_ACCOUNTS[who], userType });
  const [head, guard, parent] = [
    await signIn('school'),
    await signIn('guard'),
    await signIn('parent', 'parent'),
  ];
  const child = { id: DEMO.childId };
  // An earlier test leaves a search open.
  await sight(head, child, 'seen');
  for (let time = 0; time < 2; time++) {
    const { rollCallId } = await new Client(app).must('POST', '/demo/after-lunch');
    expect(await whereIs(parent, child)).toMatchObject({ state: 'at-school', items: [] });
    expect((await guard.must('GET', '/gate')).expected).toMatchObject([{ name: DEMO.childName }]);
    const roll = { classId: DEMO.classId, rollCallId };
    await head.must('POST', '/sightings', { roll, sightings: [sighting(child, 'not-seen')] });
    expect((await head.issuesOf(child))[0]).toMatchObject({ cause: 'roll', accountedFor: false });
  }
  expect((await head.must('GET', '/shifts')).items).toHaveLength(2);
  expect((await guard.must('GET', '/gate/barred')).items).toMatchObject([
    { name: 'Jaspreet Gill' },
  ]);
});

test("the demo's attendant has a bus to run, and the other buses run by themselves with no alarm", async () => {
  app.clock.set(`${app.today()}T15:30:00+05:30`);
  const signIn = (who) => new Client(app).signIn({ ...DEMO_ACCOUNTS[who], userType: 'school' });
  const [head, attendant] = [await signIn('school'), await signIn('attendant')];
  const runs = () => app.db.query('select ended_at from bus_run where date = $1', [app.today()]);
  await new Client(app).must('POST', '/demo/reset-today');
  const { id: runId } = await attendant.must('POST', `/buses/${DEMO.busId}/runs`, {
    direction: 'to-school',
  });
  await sight(attendant, { id: DEMO.childId }, 'boarded', { runId });
  expect(await whereIs(head, { id: DEMO.childId })).toMatchObject({ state: 'on-bus' });
  expect(await runs()).toHaveLength(5);

  await new Client(app).must('POST', '/demo/reset-today');
  expect(await runs()).toEqual(Array(4).fill({ endedAt: expect.any(Date) }));
  const riders = await app.db.query(
    `select student_id as id from sighting where date = $1 and kind = 'released'`,
    [app.today()],
  );
  expect(riders.length).toBeGreaterThan(40);
  expect(await whereIs(head, riders[0])).toMatchObject({ state: 'gone-home' });
  await app.settled();
  expect(await app.db.query('select from issue where date = $1', [app.today()])).toEqual([]);
  expect((await head.must('GET', '/buses')).items.map(({ riders }) => riders)).toEqual([8, 32, 32]);
});

test("the demo has one trip, today's, which chases nobody and comes back with a reset", async () => {
  const teacher = await new Client(app).signIn({ ...DEMO_ACCOUNTS.teacher, userType: 'school' });
  const trips = () =>
    app.db.query(
      `select id, date, check_at, array(select student_id from trip_pupil where trip_id = trip.id) as pupils from trip`,
    );
  const [trip] = await trips();
  await sight(teacher, { id: trip.pupils[0] }, 'seen', { tripId: trip.id });
  const head = await new Client(app).signIn({ ...DEMO_ACCOUNTS.school, userType: 'school' });
  expect(await whereIs(head, { id: trip.pupils[0] })).toMatchObject({ state: 'on-trip' });

  await new Client(app).must('POST', '/demo/reset-today');
  expect(await trips()).toMatchObject([
    { date: app.today(), checkAt: null, pupils: { length: 12 } },
  ]);
  expect(await whereIs(head, { id: trip.pupils[0] })).toMatchObject({ state: 'at-school' });
});
