import { randomUUID } from 'node:crypto';
import { enqueue } from '#platform/outbox/enqueue';
import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
let school, head;

beforeEach(async () => {
  await app.settled();
  app.clock.set(MORNING);
  school = await createSchool(app, { bellTime: '08:00' });
  ({ head } = school);
});

function sight(pupil, kind: string, more = {}) {
  app.clock.advance(1);
  const sighting = { id: randomUUID(), studentId: pupil.id, kind, ...more };
  return head.must('POST', '/sightings', { sightings: [sighting] }).then(() => sighting);
}
const release = (pupil) => sight(pupil, 'released', { to: pupil.contactId });
const whereIs = (pupil, who = head) => who.must('GET', `/students/${pupil.id}/whereabouts`);
const list = async (query = '', who = head) =>
  (await who.must('GET', `/monitoring/pupils?${query}`)).items;
const namesOf = async (query = '', who = head) => (await list(query, who)).map(({ name }) => name);

async function standings() {
  await app.settled();
  return Object.fromEntries((await list()).map(({ name, standing }) => [name, standing]));
}

async function addMarked(name: string, status: string) {
  const family = await school.addFamily({ name });
  await head.mark(family.pupil, status);
  return family;
}

async function addShift(section: string, bell: string, end: string, days = [1, 2, 3, 4, 5]) {
  const [classId, shiftId] = [await school.addClass('6th', section), randomUUID()];
  await app.db.query(
    'insert into shift (id, school_id, name, bell_time, end_time, week) values ($1, $2, $3, $4, $5, $6)',
    [shiftId, school.id, section, bell, end, JSON.stringify({ days, offs: [] })],
  );
  await app.db.query('update class set shift_id = $1 where id = $2', [shiftId, classId]);
  return { classId, shiftId };
}

test('every pupil is in one group, and each number leads to its names', async () => {
  await addMarked('Present', 'present');
  await addMarked('On duty', 'on-duty');
  await addMarked('On leave', 'leave');
  await addMarked('No word', 'absent');
  await school.addPupil({ name: 'Unmarked' });
  await school.addPupil({ name: 'Has left', lastDay: '2026-07-21' });
  const ill = await addMarked('Ill', 'absent');
  await ill.parent.mark(ill.pupil, 'absent');
  const lost = await addMarked('Lost on the way', 'absent');
  await lost.parent.mark(lost.pupil, 'present');
  await release((await addMarked('Collected', 'present')).pupil);
  const { pupil: back } = await addMarked('Came back', 'present');
  await release(back);
  await sight(back, 'seen');
  const { pupil: kept } = await addMarked('Wrongly released', 'present');
  await head.must('POST', `/sightings/${(await release(kept)).id}/void`, { reason: 'A slip' });
  const { pupil: late } = await addMarked('Seen after the register', 'absent');
  await app.settled();
  await sight(late, 'seen', { place: 'Sick room' });
  const early = await school.addPupil({ name: 'Seen before the register' });
  await sight(early, 'seen');
  await head.mark(early, 'absent');
  const { pupil: gone } = await addMarked('Reported', 'present');
  await sight(gone, 'seen', { place: 'Library' });
  const search = await head.must('POST', `/students/${gone.id}/missing`, {});

  expect(await standings()).toEqual({
    Present: 'at-school',
    'Came back': 'at-school',
    'Wrongly released': 'at-school',
    'Seen after the register': 'at-school',
    'On duty': 'on-duty',
    'On leave': 'leave',
    Ill: 'absent',
    Collected: 'gone-home',
    'No word': 'no-word',
    'Seen before the register': 'no-word',
    'Lost on the way': 'missing',
    Reported: 'missing',
    Unmarked: 'not-marked',
  });
  const counts = { 'in-school': 5, out: 3, unaccounted: 4, 'not-known': 1, 'not-due': 0 };
  expect(await head.must('GET', '/monitoring/picture')).toMatchObject({
    roll: 13,
    counts,
    standings: { missing: 2, 'no-word': 2 },
    classes: [{ name: '5th-A', counts }],
  });
  for (const [group, count] of Object.entries(counts))
    expect(await list(`group=${group}`)).toHaveLength(count);
  expect(await list('q=repo')).toMatchObject([
    {
      className: '5th-A',
      issueId: search.id,
      since: (await whereIs(gone)).since,
      lastSighting: { text: 'The head saw Reported: Library.' },
    },
  ]);
  expect(await namesOf('group=unaccounted&q=REG+seen')).toEqual(['Seen before the register']);

  const first = await head.must('GET', '/monitoring/pupils?limit=7');
  const rest = await namesOf(`cursor=${first.nextCursor}`);
  expect([...first.items.map(({ name }) => name), ...rest]).toEqual(await namesOf());
  expect((await head.get('/monitoring/pupils?group=nowhere')).status).toBe(400);
});

test('nobody is unaccounted for in a closed class, on a day off, or before their shift', async () => {
  const closed = await school.addPupil({ name: 'Closed' });
  await head.mark(closed, 'absent');
  await app.settled();
  const day = { from: app.today(), to: app.today() };
  await head.must('POST', '/calendar/closures', {
    ...day,
    name: 'Rain',
    classIds: [school.classId],
  });
  const second = await addShift('A', '12:30', '17:00');
  const { classId: off } = await addShift('B', '08:00', '13:00', [1]);
  const pupil = await school.addPupil({ name: 'Second shift', classId: second.classId });
  await school.addPupil({ name: 'Day off', classId: off });
  const resting = { Closed: 'no-school', 'Day off': 'no-school' };
  expect(await standings()).toEqual({ ...resting, 'Second shift': 'not-begun' });

  app.clock.set('2026-07-22T12:31:00+05:30');
  expect(await standings()).toEqual({ ...resting, 'Second shift': 'not-marked' });
  await head.mark(pupil, 'present');
  app.clock.set('2026-07-22T17:01:00+05:30');
  expect(await standings()).toEqual({ ...resting, 'Second shift': 'day-over' });

  // Where a roll says who left, a child whom it has not released is still there.
  await app.db.query(
    `insert into roll_call (id, school_id, shift_id, name, time, is_home_time, first_day)
     values ($1, $2, $3, 'Home time', '16:50', true, '2026-07-01')`,
    [randomUUID(), school.id, second.shiftId],
  );
  await head.must('POST', `/students/${closed.id}/missing`, {});
  expect(await standings()).toMatchObject({ Closed: 'missing', 'Second shift': 'at-school' });
});

test('a teacher counts, reads and hears of their own classes only', async () => {
  const classId = await school.addClass('6th', 'A');
  const own = await school.addPupil({ name: 'Own', classId });
  const { pupil: other, parent } = await addMarked('Other', 'present');
  await (await createSchool(app)).addPupil({ name: 'Stranger' });
  const teacher = await school.addStaff('teacher', { classId });
  expect(await teacher.must('GET', '/monitoring/picture')).toMatchObject({
    roll: 1,
    classes: [{ id: classId }],
  });
  expect(await namesOf('', teacher)).toEqual(['Own']);
  expect(await namesOf('q=other', teacher)).toEqual([]);
  expect((await teacher.get(`/monitoring/pupils?classId=${school.classId}`)).status).toBe(404);
  expect(await namesOf()).toEqual(['Other', 'Own']);
  expect(await namesOf(`classId=${classId}`)).toEqual(['Own']);

  await app.settled();
  const [office, desk, home] = await Promise.all(
    [head, teacher, parent].map(({ token }) => listen(app, token)),
  );
  const days = ({ stale }) => stale().filter((key) => key === 'day').length;
  await sight(other, 'seen');
  await eventually(() => expect([office, home].map(days)).toEqual([1, 1]));
  await sight(own, 'seen');
  await eventually(() => expect([office, desk, home].map(days)).toEqual([2, 1, 1]));
  for (const { socket } of [office, desk, home]) socket.close();
});

test("yesterday's search outranks today's register, for staff and for the family", async () => {
  const { pupil, parent } = await school.addFamily();
  await head.must('POST', `/students/${pupil.id}/missing`, {});
  app.clock.advance(24 * 3600);
  await head.must('PUT', `/classes/${school.classId}/registers/${app.today()}`, {
    marks: [{ studentId: pupil.id, status: 'present' }],
  });
  expect(await standings()).toEqual({ 'Asha Rao': 'missing' });
  expect(await whereIs(pupil, parent)).toMatchObject({ standing: 'missing', checking: null });
});

test('a family reads why the school is checking, while staff read the fact', async () => {
  const { pupil: uncounted, parent } = await addMarked('Uncounted', 'present');
  await sight(uncounted, 'not-seen');
  const disputed = await addMarked('Disputed', 'present');
  const teacher = await school.addStaff('teacher', { classId: school.classId });
  await teacher.put(`/students/${disputed.pupil.id}/attendance/${app.today()}`, {
    status: 'absent',
  });

  expect(await standings()).toEqual({ Uncounted: 'missing', Disputed: 'disputed' });
  expect(await list('q=uncounted')).toMatchObject([
    { lastSighting: { text: 'The register had Uncounted in school.' } },
  ]);
  expect(await whereIs(uncounted, parent)).toMatchObject({
    standing: 'checking',
    checking: expect.stringContaining('was not counted just now'),
  });
  expect(await whereIs(disputed.pupil, disputed.parent)).toMatchObject({
    standing: 'checking',
    checking: expect.stringContaining('Two members of staff'),
    markedInAt: null,
  });
});

test('no mail tells of a mark that the day has overtaken', async () => {
  const missing = await addMarked('Missing', 'present');
  await head.must('POST', `/students/${missing.pupil.id}/missing`, {});
  const came = await addMarked('Came after all', 'absent');
  await sight(came.pupil, 'seen');
  const collected = await school.addFamily({ name: 'Collected' });
  await collected.parent.must('PATCH', '/account/alerts', { arrival: true });
  const takenAt = app.clock.now().toISOString();
  await release(collected.pupil);
  await head.must('PUT', `/classes/${school.classId}/registers/${app.today()}`, {
    takenAt,
    marks: [{ studentId: collected.pupil.id, status: 'present' }],
  });
  await app.settled();

  const studentIds = [missing, came, collected].map(({ pupil }) => pupil.id);
  const paper = { name: 'Unit Test', term: 'Term 1', subject: 'Maths', date: '2026-07-20' };
  const { id } = await head.must('POST', '/exams', { ...paper, classId: school.classId });
  const marks = studentIds.map((studentId) => ({ studentId, score: 80 }));
  await head.must('PUT', `/exams/${id}/marks`, { marks });
  await head.must('POST', `/exams/${id}/publish`);
  app.clock.set('2026-07-22T17:00:00+05:30');
  const job = { schoolId: school.id, studentIds };
  await app.db.transaction(async (tx) => enqueue(tx, school.id, 'daily-progress', job));

  const progress = async ({ parent }) => (await app.mailTo(parent.email, /^Progress/)).text;
  expect(await progress(missing)).not.toContain('Attendance today');
  expect(await progress(came)).not.toContain('Attendance today');
  expect(await progress(collected)).toContain('Attendance today: present.');
  const subjects = (await app.mails(collected.parent.email)).map(({ subject }) => subject);
  expect(subjects.join()).not.toContain('is at school');
});
