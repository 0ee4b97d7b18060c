import { randomUUID } from 'node:crypto';
import { createSchool } from '#testing/school';
import { addShift } from '#testing/shifts';
import { at, sight, sighting, whereIs } from '#testing/sightings';
import { addTrip, countTrip } from '#testing/trips';
import { useApp } from '#testing/use-app';

const app = useApp();
const TODAY = '2026-07-22';
let school, head, teacher, guard, pupil, parent;

/** A pupil is told apart in the staff's mail by her name. */
const addFamily = () => school.addFamily({ name: `Asha ${randomUUID().slice(0, 6)}` });

async function openSchool() {
  const opened = await createSchool(app);
  await app.db.query(
    `insert into shift (id, school_id, name, end_time) values (gen_random_uuid(), $1, 'Day', '14:00')`,
    [opened.id],
  );
  return opened;
}

beforeEach(async () => {
  app.clock.set(at('08:05'));
  if (!school) {
    school = await openSchool();
    ({ head } = school);
    teacher = await school.addStaff('teacher', { classId: school.classId });
    guard = await school.addStaff('guard');
  }
  ({ pupil, parent } = await addFamily());
});

// An open search would climb its ladder whenever a later test moves the clock.
afterEach(async () => {
  if ((await whereIs(head, pupil)).state === 'missing') await sight(head, pupil, 'seen');
});

const tap = (way: string, more = {}, child = pupil) => sight(guard, child, `gate-${way}`, more);
const issue = async (child = pupil) => (await app.settled().then(() => head.issuesOf(child)))[0];
const stateOf = async (who = head) => (await whereIs(who, pupil)).state;
const awaited = async (who = teacher) =>
  (await who.must('GET', '/monitoring/awaited')).items.filter(
    (each) => each.studentId === pupil.id,
  );
async function mailed(who, subject: RegExp) {
  await app.settled();
  const mails = await app.mails(who.email);
  return mails.filter((mail) => subject.test(mail.subject) && mail.subject.includes(pupil.name));
}
async function later(time: string) {
  await app.settled();
  app.clock.set(at(time));
  await app.settled();
}

describe('came in, and then saved absent', () => {
  test('the register shows the tap first; staff are alerted at once, and the family after a hold', async () => {
    await tap('in', { at: at('07:58') });
    const { items } = await teacher.must('GET', `/classes/${school.classId}/registers/${TODAY}`);
    expect(items.find(({ studentId }) => studentId === pupil.id).approach).toEqual({
      ...{ kind: 'gate', time: '07:58', bus: null },
    });
    await teacher.mark(pupil, 'absent');
    expect(await issue()).toMatchObject({ kind: 'missing', causes: ['gate'], held: true });
    expect(await mailed(teacher, /^Missing/)).toHaveLength(1);
    expect(await stateOf(parent)).toBe('checking');
    expect(await guard.issuesOf(pupil)).toEqual([]);
    await later('08:09');
    expect(await mailed(parent, /./)).toEqual([]);
    await later('08:11');
    const [alert] = await mailed(parent, /^Missing/);
    expect(alert.text).toContain('came in through the gate at 07:58, but is not in class');
  });

  test('a tap that reaches the server after the register does the same', async () => {
    await teacher.mark(pupil, 'absent');
    await app.settled();
    await tap('in', { at: at('08:01') });
    expect(await issue()).toMatchObject({ kind: 'missing', held: true });
  });

  test('a mark alone does not end the search, and a correction by name does', async () => {
    await tap('in');
    await teacher.mark(pupil, 'absent');
    await app.settled();
    const correct = (more) =>
      teacher.must('POST', `/students/${pupil.id}/attendance/${TODAY}/corrections`, {
        reason: 'A slip',
        ...more,
      });
    await correct({ status: 'late' });
    expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
    await correct({ status: 'present', endsSearch: true });
    await later('08:20');
    expect(await stateOf(parent)).toBe('at-school');
    expect(await mailed(parent, /./)).toEqual([]);
  });

  test('a guardian\'s "present" alerts at once against a card, but waits if a person saw her come', async () => {
    const seen = await addFamily();
    await tap('in');
    await sight(guard, seen.pupil, 'seen');
    for (const family of [{ pupil, parent }, seen]) {
      await family.parent.mark(family.pupil, 'present');
      await teacher.mark(family.pupil, 'absent');
    }
    expect(await issue()).toMatchObject({ causes: ['marks', 'gate'], held: false });
    expect(await mailed(parent, /^Missing/)).toHaveLength(1);
    expect(await issue(seen.pupil)).toMatchObject({ causes: ['gate'], held: true });
    await sight(head, seen.pupil, 'seen');
  });

  test('a class that is saved absent by a slip can be put right in one action, but for one child', async () => {
    const classId = await school.addClass('7th', 'A');
    const pupils = await Promise.all(
      Array.from({ length: 10 }, () => school.addPupil({ classId })),
    );
    await guard.must('POST', '/sightings', {
      sightings: pupils.map((each) => sighting(each, 'gate-in')),
    });
    await head.must('PUT', `/classes/${classId}/registers/${TODAY}`, {
      marks: pupils.map(({ id }) => ({ studentId: id, status: 'absent' })),
    });
    const [lost, ...others] = await Promise.all(pupils.map((each) => issue(each)));
    await head.must('POST', '/issue-arrivals', {
      issueIds: others.map(({ id }) => id),
      reason: 'A slip',
    });
    await later('08:11');
    const issues = await Promise.all(pupils.map((each) => issue(each)));
    expect(issues.filter(({ accountedFor }) => !accountedFor)).toMatchObject([
      { id: lost.id, kind: 'missing', causes: ['marks', 'gate'] },
    ]);
    await sight(head, pupils[0], 'seen');
  });
});

describe('saved absent, and then came in', () => {
  beforeEach(async () => {
    await teacher.mark(pupil, 'absent');
    await later('08:07');
    await tap('in');
  });

  test('her teacher is asked once, and her answer is the end of it', async () => {
    await tap('in');
    expect(await mailed(teacher, /^Came after the register/)).toHaveLength(1);
    expect(await awaited()).toMatchObject([{ name: pupil.name, bus: null, isMissing: false }]);
    expect(await awaited(await school.addStaff('teacher'))).toEqual([]);
    const barred = await school.addStaff('office');
    expect(await awaited(barred)).toHaveLength(1);
    await head.must('POST', `/students/${pupil.id}/bars`, {
      name: 'Vikram Rao',
      emails: [barred.email],
    });
    expect(await awaited(barred)).toEqual([]);
    await sight(teacher, pupil, 'seen');
    expect(await awaited()).toEqual([]);
    await later('08:45');
    expect(await whereIs(parent, pupil)).toMatchObject({ standing: 'at-school' });
    expect(await mailed(parent, /./)).toEqual([]);
  });

  test('with no answer in 15 minutes she is missing, and the family hears after a hold', async () => {
    await parent.mark(pupil, 'present');
    await later('08:21');
    expect(await stateOf()).toBe('at-school');
    await later('08:23');
    expect(await issue()).toMatchObject({ kind: 'missing', causes: ['gate'], held: true });
    expect(await mailed(parent, /./)).toEqual([]);
    await later('08:29');
    const [alert] = await mailed(parent, /^Missing/);
    expect(alert.text).toContain('came in through the gate at 08:07, but is not in class');
  });

  test('if the tap was of the wrong card, her absence is followed up again', async () => {
    const [{ id }] = (await whereIs(head, pupil)).items;
    expect(await issue()).toMatchObject({ accountedFor: true });
    await guard.must('POST', `/sightings/${id}/void`, { reason: "Her sister's" });
    await later('08:25');
    expect(await issue()).toMatchObject({ kind: 'unexplained', accountedFor: false });
    await parent.mark(pupil, 'absent');
  });
});

describe('tapped out', () => {
  beforeEach(async () => {
    await teacher.mark(pupil, 'present');
    await later('11:00');
  });

  test('with no pass: staff at once, the family after a hold, and no tap ends the search', async () => {
    await tap('out');
    await tap('out');
    expect(await issue()).toMatchObject({ kind: 'missing', causes: ['gate'], held: true });
    expect(await whereIs(parent, pupil)).toMatchObject({ state: 'checking', items: [] });
    await later('11:03');
    await tap('in', { byName: true });
    await later('11:06');
    expect(await stateOf(parent)).toBe('missing');
    const alerts = await mailed(parent, /^Missing/);
    expect(alerts.at(-1).text).toContain('went out through the gate, with no pass');
  });

  test('a release by name from before the tap ends the search when it arrives', async () => {
    await tap('out');
    await sight(teacher, pupil, 'released', { to: pupil.contactId, at: at('10:55') });
    expect(await issue()).toMatchObject({ accountedFor: true });
    expect(await stateOf()).toBe('gone-home');
  });

  test('a tap does not outrank a count at which she was not seen', async () => {
    await sight(teacher, pupil, 'not-seen', { at: at('10:58') });
    await tap('in');
    expect(await issue()).toMatchObject({ causes: ['roll'], accountedFor: false });
  });

  const listOnTrip = (others = []) =>
    addTrip(app, school, teacher, [pupil, ...others], { leavesAt: '11:15', asksConsent: false });

  async function leaveBehind() {
    const other = await school.addPupil();
    await countTrip(teacher, await listOnTrip([other]), [other]);
    await later('11:40');
  }

  async function writePass(time: string) {
    await head.must('PUT', '/gate', { on: true });
    const body = { date: TODAY, time, collectorId: pupil.contactId, reason: 'The dentist' };
    await head.must('POST', `/students/${pupil.id}/passes`, body);
  }

  test.each([
    [
      'after a release',
      'gone-home',
      () => sight(guard, pupil, 'released', { to: pupil.contactId }),
    ],
    ['with a pass', 'left', () => writePass('11:15')],
    ['before the count of her trip', 'left', () => listOnTrip()],
    ['on her trip', 'on-trip', async () => countTrip(teacher, await listOnTrip(), [pupil])],
    ['after her trip has gone without her', 'missing', leaveBehind],
    ['hours before her pass', 'missing', () => writePass('13:30')],
    ['within two minutes of a tap in', 'at-school', () => tap('in', { at: at('10:59') })],
    ['three minutes after a tap in', 'missing', () => tap('in', { at: at('10:57') })],
    ['within 15 minutes of the end', 'left', () => later('13:46')],
    ['20 minutes before the end', 'missing', () => later('13:40')],
  ])('%s, she is %s', async (_, state, before) => {
    await before();
    await tap('out');
    expect([await stateOf(), Boolean(await issue())]).toEqual([state, state === 'missing']);
  });

  test('a tap that arrives over ten minutes late goes to staff only, until one of them decides', async () => {
    await parent.must('PATCH', '/account/alerts', { handovers: true });
    await tap('out', { at: at('10:45') });
    expect(await issue()).toMatchObject({ causes: ['gate'], held: true, heldUntil: null });
    const [alert] = await mailed(teacher, /^Missing/);
    expect(alert.text).toContain('the family has not been alerted');
    await later('11:40');
    expect(await mailed(parent, /./)).toEqual([]);
    await sight(teacher, pupil, 'not-seen');
    await later('11:46');
    expect(await mailed(parent, /^Missing/)).toHaveLength(1);
  });
});

test('an early dismissal, by the home-time roll, a real muster or a closure, opens the gate', async () => {
  const other = await openSchool();
  const rollCallId = randomUUID();
  await app.db.query(
    `insert into roll_call (id, school_id, shift_id, name, time, is_home_time, first_day)
     select $2, $1, id, 'Home time', '14:00', true, '2026-07-01' from shift where school_id = $1`,
    [other.id, rollCallId],
  );
  await later('11:00');
  const dismissals = [
    (classId) =>
      other.head.must('POST', '/sightings', { roll: { classId, rollCallId }, sightings: [] }),
    (classId) =>
      other.head.must('POST', '/calendar/closures', {
        from: TODAY,
        to: TODAY,
        name: 'Rain',
        classIds: [classId],
      }),
    () => other.head.must('POST', '/musters', { isDrill: true }),
    () => other.head.must('POST', '/musters', { isDrill: false }),
  ];
  const states = [];
  for (const [n, dismiss] of dismissals.entries()) {
    const classId = await other.addClass('8th', 'ABCD'[n]);
    const child = await other.addPupil({ classId });
    await dismiss(classId);
    await sight(other.head, child, 'gate-out');
    states.push((await whereIs(other.head, child)).state);
    await sight(other.head, child, 'seen');
  }
  expect(states).toEqual(['left', 'left', 'missing', 'left']);

  // The morning's muster is nothing to the afternoon shift.
  await app.db.query('update muster set lapses_at = $2 where school_id = $1', [
    other.id,
    at('11:10'),
  ]);
  const classId = await other.addClass('9th', 'A');
  await addShift(other, [classId], { bellTime: '12:30', endTime: '17:30' });
  const child = await other.addPupil({ classId });
  await later('14:00');
  await sight(other.head, child, 'gate-out');
  expect((await whereIs(other.head, child)).state).toBe('missing');
  await sight(other.head, child, 'seen');
});

test('a guardian who asks is told of each tap that moves the child, once', async () => {
  await parent.must('PATCH', '/account/alerts', { handovers: true });
  await tap('in');
  await tap('out');
  await tap('in');
  await later('14:05');
  await tap('out');
  await tap('out');
  expect((await mailed(parent, /./)).map(({ subject }) => subject).reverse()).toEqual([
    `${pupil.name} reached school at 08:05 on Wed 22 Jul`,
    `${pupil.name} left school at 14:05 on Wed 22 Jul`,
  ]);
});

test('only those who keep the gate may post a tap, and a tap goes with nothing else', async () => {
  const cases = [
    [teacher, sighting(pupil, 'gate-in'), 403, 'kind'],
    [guard, sighting(pupil, 'gate-out', { to: 'alone' }), 400, 'to'],
    [head, sighting(pupil, 'boarded'), 400, 'runId'],
  ];
  for (const [who, bad, status, field] of cases) {
    const reply = await who.post('/sightings', { sightings: [bad] });
    expect([reply.status, reply.body.errors[0].field]).toEqual([status, `sightings.0.${field}`]);
  }
  expect((await whereIs(head, pupil)).items).toEqual([]);
});

test('a feed that has missed its usual taps is shown to the office, until a tap comes', async () => {
  const other = await createSchool(app);
  const child = await other.addPupil();
  const feed = async () => (await other.head.must('GET', '/monitoring')).gateFeed;
  expect(await feed()).toBeNull();
  const sightings = ['20', '21'].flatMap((day) =>
    Array.from({ length: 10 }, (_, n) =>
      sighting(child, 'gate-in', { at: `2026-07-${day}T08:1${n}:00+05:30` }),
    ),
  );
  await other.head.must('POST', '/sightings', { sightings });
  expect(await feed()).toMatchObject({ isQuiet: false, needsEndTime: true });
  await later('08:35');
  expect(await feed()).toMatchObject({ isQuiet: true, lastTapAt: '2026-07-21T02:49:00.000Z' });
  await sight(other.head, child, 'gate-in');
  await later('12:00');
  expect(await feed()).toMatchObject({ isQuiet: false });
});
