import { randomUUID } from 'node:crypto';
import { deleteSchool } from '#core/school/settings/delete-school';
import { createSchool } from '#testing/school';
import { addShift, setUpRollCalls } from '#testing/shifts';
import { useApp } from '#testing/use-app';
import { formOf } from '../../files/testing/office.js';

const app = useApp();
const WEEKDAYS = { days: [1, 2, 3, 4, 5], offs: [] };
let school, head, classId, pupil, parent;

/** A time in July 2026, such as `22T08:00`. The 20th is a Monday. */
const at = (time: string) => app.clock.set(`2026-07-${time}:00+05:30`);
const instant = (time: string) => new Date(`2026-07-${time}:00+05:30`).toISOString();

const inMinute = (time: string) => expect.stringContaining(instant(time).slice(0, 16));

beforeEach(async () => {
  at('20T07:00');
  school = await createSchool(app);
  ({ head, classId } = school);
  ({ pupil, parent } = await school.addFamily({ firstDay: '2026-07-17' }));
});

const takeRoll = (rollCallId: string, kinds = [[pupil, 'seen']], roll = {}) =>
  head.must('POST', '/sightings', {
    roll: { classId, rollCallId, ...roll },
    sightings: kinds.map(([{ id }, kind]) => ({ id: randomUUID(), studentId: id, kind })),
  });
const sheet = async () =>
  (await head.must('GET', `/reports/roll-calls?classId=${classId}`)).items[0];
/** Each day from the 20th, as the states of its rolls. */
const rollStates = async () =>
  (await sheet()).days
    .filter(({ date }) => date >= '2026-07-20')
    .map(({ rolls }) => rolls.map((cell) => cell?.state ?? '-').join(' '));

describe('setting up', () => {
  test("the first shift has the school's bell and week, whichever route changes them", async () => {
    expect(await head.must('GET', '/shifts')).toEqual({ items: [], hasRollCalls: false });
    const first = await setUpRollCalls(school, { bellTime: '07:30', week: WEEKDAYS });
    expect(await head.must('GET', '/school')).toMatchObject({ bellTime: '07:30', week: WEEKDAYS });
    expect((await setUpRollCalls(school, { bellTime: '07:30' })).rollCalls).toEqual(
      first.rollCalls,
    );

    await head.must('PATCH', '/school/settings', { bellTime: '08:10' });
    expect(await head.must('GET', '/shifts')).toMatchObject({
      items: [{ id: first.id, bellTime: '08:10', week: WEEKDAYS, classIds: [classId] }],
      hasRollCalls: true,
    });
    const { body } = await head.patch('/school/settings', { bellTime: '13:00' });
    expect(body.errors).toMatchObject([
      { field: 'bellTime', message: expect.stringContaining('After lunch') },
    ]);
  });

  test('bad input names its field, and nothing is saved', async () => {
    const call = (time: string, more = {}) => ({ name: `At ${time}`, time, ...more });
    const home = { isHomeTime: true };
    const cases = [
      ['name', { name: 'first SHIFT' }],
      ['endTime', { endTime: '12:30' }],
      ['bellTime', { bellTime: '25:00' }],
      ['classIds', { classIds: [(await createSchool(app)).classId] }],
      ['rollCalls', { rollCalls: [1, 2, 3, 4, 5, 6, 7].map((n) => call(`13:0${n}`)) }],
      ['rollCalls.0.time', { rollCalls: [call('12:30')] }],
      ['rollCalls.0.time', { rollCalls: [call('17:31')] }],
      ['rollCalls.0.id', { rollCalls: [call('13:00', { id: randomUUID() })] }],
      ['rollCalls.1.name', { rollCalls: [call('13:00'), call('14:00', { name: 'at 13:00' })] }],
      ['rollCalls.1.time', { rollCalls: [call('13:00'), call('13:00', { name: 'Again' })] }],
      ['rollCalls.1.time', { rollCalls: [call('13:00', home), call('14:00')] }],
      ['rollCalls.1.isHomeTime', { rollCalls: [call('13:00', home), call('14:00', home)] }],
    ] as const;
    for (const [field, change] of cases) {
      const shift = { name: 'Late', bellTime: '12:30', endTime: '17:30', ...change };
      expect((await head.post('/shifts', shift)).body.errors).toMatchObject([{ field }]);
    }
    expect((await head.must('GET', '/shifts')).items).toEqual([]);
  });

  test('there are six shifts at most, a class is in one, and the first is deleted last', async () => {
    for (const name of 'BCDEF') await addShift(school, [classId], { name });
    await expect(addShift(school, [])).rejects.toThrow('at most 6 shifts');
    const { items } = await head.must('GET', '/shifts');
    expect(items.map(({ classIds }) => classIds.length)).toEqual([0, 0, 0, 0, 0, 1]);
    expect((await head.send('DELETE', `/shifts/${items[0].id}`)).status).toBe(409);
    for (const { id } of items.toReversed()) await head.must('DELETE', `/shifts/${id}`);
    expect((await head.must('GET', '/shifts')).items).toEqual([]);
  });

  test('an empty class that has changed shift can be deleted, and so can the school', async () => {
    const empty = await school.addClass('6th', 'A');
    const rollCalls = [{ name: 'Tea', time: '15:00' }];
    const shift = await addShift(school, [classId, empty], { rollCalls });
    await takeRoll(shift.rollCalls[0].id);
    await head.must('DELETE', `/classes/${empty}`);
    await app.settled();
    await app.db.transaction((tx) => deleteSchool(tx, school.id));
    expect(await app.db.query('select from roll_call where school_id = $1', [school.id])).toEqual(
      [],
    );
  });

  test('a class that a promotion makes joins its grade, or else follows its pupils', async () => {
    const [third] = [await school.addClass('3rd', 'B'), await school.addClass('4th', 'A')];
    await school.addPupil({ classId: third });
    const { id } = await addShift(school, [classId, third]);
    const classes = [{ classId, to: { grade: '6th', section: 'A' } }];
    await head.must('POST', '/promotions', { from: '2026-07-27', classes });
    const inShift = await app.db.query('select grade from class where shift_id = $1 order by 1', [
      id,
    ]);
    expect(inShift.map(({ grade }) => grade)).toEqual(['3rd', '5th', '6th']);
    const { items } = await head.must('GET', '/shifts');
    expect(items[0].classIds).toHaveLength(2);
  });
});

describe("a class's week", () => {
  const SATURDAYS = ['2026-07-18', '2026-07-25'];
  const working = (date: string) =>
    head.must('GET', `/classes/${classId}/registers/${date}`).then((each) => each.workingDay);

  test("is its shift's from the day that it moves, and earlier days stay", async () => {
    await head.mark(pupil, 'present', '2026-07-17');
    await app.settled();
    const daysLeft = async () =>
      (await head.must('GET', `/students/${pupil.id}/outlook?until=2026-07-26`)).daysLeft;
    expect(await daysLeft()).toBe(6);
    await addShift(school, [classId], { week: WEEKDAYS });
    expect(await daysLeft()).toBe(5);

    const note = { from: '2026-07-24', to: '2026-07-25', reason: 'A wedding' };
    const { id } = await parent.must('POST', `/students/${pupil.id}/leave-notes`, note);
    await head.must('POST', `/leave-notes/${id}/accept`);
    at('26T07:00');
    const { items, unmarkedDays } = await head.must('GET', `/students/${pupil.id}/attendance`);
    expect(items.filter(({ schoolStatus }) => schoolStatus === 'leave')).toMatchObject([
      { date: '2026-07-24' },
    ]);
    expect(SATURDAYS.map((date) => unmarkedDays.includes(date))).toEqual([true, false]);
    expect(await Promise.all(SATURDAYS.map(working))).toEqual([true, false]);
    const { days } = await head.must('GET', `/classes/${classId}/monthly-register`);
    expect([days[17].workingDay, days[24].workingDay]).toEqual([true, false]);
    expect((await head.must('GET', '/classes?date=2026-07-25')).items[0].expected).toBe(false);
  });

  test('changes from today once the school has shifts', async () => {
    await head.mark(pupil, 'present', '2026-07-17');
    await app.settled();
    await setUpRollCalls(school);
    await head.must('PATCH', '/school/settings', { week: WEEKDAYS });
    expect(await Promise.all(SATURDAYS.map(working))).toEqual([true, false]);
  });

  test('decides which days an import of absences fills', async () => {
    await app.db.query(`update student set admission_no = '7' where id = $1`, [pupil.id]);
    await addShift(school, [classId], { week: WEEKDAYS });
    at('23T07:00');
    const file = 'Admission No,Date,Status\n7,17/07/2026,A\n7,21/07/2026,A';
    const answers = JSON.stringify({ otherDays: 'present' });
    await head.must('POST', '/attendance/imports', formOf(file, { answers }));
    const { items } = await head.must('GET', `/students/${pupil.id}/attendance`);
    expect(items.map(({ date }) => date).sort()).toEqual([
      '2026-07-17',
      '2026-07-20',
      '2026-07-21',
    ]);
  });
});

test("a mark made ahead waits for the bell of the class's shift", async () => {
  await addShift(school, [classId]);
  await head.mark(pupil, 'absent', '2026-07-21');
  at('21T12:29');
  await parent.mark(pupil, 'present');
  expect(await head.issuesOf(pupil)).toEqual([]);
  at('21T12:30');
  expect(await head.issuesOf(pupil)).toMatchObject([{ kind: 'missing' }]);
});

describe('the record of roll calls', () => {
  test('says when each was taken, by whom and with what count, and so does its file', async () => {
    const [ravi, mira] = [await school.addPupil(), await school.addPupil()];
    const { lunch } = await setUpRollCalls(school);
    at('20T08:05');
    await head.mark(pupil, 'present');
    await head.mark(ravi, 'late');
    at('20T09:00');
    await head.correct(pupil, 'late');
    at('20T13:10');
    await takeRoll(
      lunch,
      [
        [pupil, 'seen'],
        [ravi, 'not-seen'],
        [mira, 'seen'],
      ],
      { at: instant('20T12:35') },
    );
    const rain = { from: '2026-07-21', to: '2026-07-21', name: 'Rain', notify: false };
    await head.must('POST', '/calendar/closures', rain);
    at('22T13:00');

    const taken = { state: 'taken', by: 'The head', counted: 2 };
    const [arrivedAt, missed] = [inMinute('20T13:10'), { state: 'not-taken' }];
    expect((await sheet()).days.slice(-4)).toEqual([
      { date: '2026-07-18', closure: null, register: missed, rolls: [null, null] },
      {
        ...{ date: '2026-07-20', closure: null },
        register: { ...taken, at: inMinute('20T08:05'), arrivedAt: null, notSeen: 0, unmarked: 1 },
        rolls: [{ ...taken, at: instant('20T12:35'), arrivedAt, notSeen: 1, unmarked: 0 }, missed],
      },
      { date: '2026-07-21', closure: 'Rain', register: null, rolls: [null, null] },
      { date: '2026-07-22', closure: null, register: missed, rolls: [missed, null] },
    ]);
    expect(await head.must('GET', '/reports/roll-calls-export')).toContain(
      '5th-A,2026-07-20,After lunch,Taken,12:35,The head,2,1,0,13:10\r\n5th-A,2026-07-20,Home time,Not taken,,',
    );
  });

  test("shows a teacher no other class's", async () => {
    const own = await school.addClass('6th', 'A');
    await school.addPupil({ classId: own });
    const teacher = await school.addStaff('teacher', { classId: own });
    expect((await teacher.must('GET', '/reports/roll-calls')).items).toMatchObject([
      { classId: own },
    ]);
    for (const path of ['roll-calls', 'roll-calls-export'])
      expect((await teacher.get(`/reports/${path}?classId=${classId}`)).status).toBe(404);
  });

  test('keeps the past of a roll call that is retimed, renamed or removed', async () => {
    const { lunch } = await setUpRollCalls(school);
    at('20T12:30');
    await takeRoll(lunch);
    at('21T13:30');
    // Both times have gone by, so today still owes the old one.
    await setUpRollCalls(school, { rollCalls: [{ id: lunch, name: 'Midday', time: '13:00' }] });
    at('22T12:45');
    expect((await sheet()).rollCalls).toMatchObject([
      { name: 'Midday', times: ['12:30', '13:00'] },
      { name: 'Home time', times: ['14:00'] },
    ]);
    expect(await rollStates()).toEqual(['taken not-taken', 'not-taken -', '- -']);
  });

  test("keeps a class's past when it changes shift, and when that shift is deleted", async () => {
    const rollCalls = [{ name: 'Tea', time: '15:00' }];
    await setUpRollCalls(school, { rollCalls: [{ name: 'Lunch', time: '12:00' }] });
    const {
      id,
      rollCalls: [tea],
    } = await addShift(school, [], { rollCalls });
    at('21T16:00');
    const hours = { name: 'Afternoon', bellTime: '12:30', endTime: '17:30' };
    await head.must('PUT', `/shifts/${id}`, { ...hours, classIds: [classId] });
    at('23T07:00');
    await head.must('DELETE', `/shifts/${id}`);
    expect(await rollStates()).toEqual(['not-taken -', '- -', '- not-taken', '- -']);

    // A roll that waited on a phone is still taken in.
    await takeRoll(tea.id, undefined, { at: instant('22T15:00') });
    at('23T12:00');
    expect(await rollStates()).toEqual(['not-taken -', '- -', '- taken', 'not-taken -']);
  });
});
