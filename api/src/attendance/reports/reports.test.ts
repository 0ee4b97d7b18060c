import { runInThisContext } from 'node:vm';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { MORNING } from '#testing/app';
import { addHistory } from '#testing/history';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { RETENTION } from '../../../../worker/src/operations/pruning/retention.js';

const app = useApp();
let school, head;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head } = school);
});

const outlook = (who, { id }, query = '') => who.must('GET', `/students/${id}/outlook${query}`);
const ofClass = (path: string, classId = school.classId) => `/classes/${classId}/${path}`;
const rowsOf = async (path: string) =>
  parse(await head.must('GET', path), { bom: true, columns: true });
const names = ({ items }) => items.map(({ name }) => name);
const close = (from: string, to = from) =>
  head.must('POST', '/calendar/closures', { from, to, name: 'Rain', notify: false });
const warn = (pupils, text?: string) =>
  head.post('/attendance-warnings', { studentIds: pupils.map(({ id }) => id), text });

async function pupilWith(name: string, counts, options = {}) {
  const pupil = await school.addPupil({ name, ...options });
  await addHistory(app, pupil, counts);
  return pupil;
}

describe('early warning', () => {
  test('108 of 150 with 30 days left may miss 3 and needs 18, for both sides', async () => {
    app.clock.set(new Date('2026-10-31T04:00:00Z'));
    const { pupil, parent } = await school.addFamily();
    await addHistory(app, pupil, { absent: 42, present: 108 });
    // Six weeks of six days, less a week's closure.
    await close('2026-11-09', '2026-11-14');
    const seen = await outlook(parent, pupil, '?until=2026-12-12');
    expect(seen).toMatchObject({
      year: { attended: 108, days: 150, percent: 72 },
      ...{ daysLeft: 30, mayMiss: 3, toRecover: 18, recoversOn: '2026-11-28' },
    });
    expect(await outlook(head, pupil, '?until=2026-12-12')).toEqual({ ...seen, canWarn: true });
    for (const until of ['2026-10-30', '2027-04-01'])
      expect((await head.get(`/students/${pupil.id}/outlook?until=${until}`)).status).toBe(400);
  });

  test('106.5 of 151 days cannot recover when 18 of the 72 left are granted leave', async () => {
    app.clock.set(new Date('2026-10-31T04:00:00Z'));
    const { pupil, parent } = await school.addFamily();
    await addHistory(app, pupil, { absent: 44, 'half-day': 1, present: 106 });
    const note = { from: '2026-11-02', to: '2026-11-21', reason: 'A wedding' };
    const { id } = await parent.must('POST', `/students/${pupil.id}/leave-notes`, note);
    const forecast = () => outlook(parent, pupil, '?until=2027-01-23');
    expect(await forecast()).toMatchObject({ daysLeft: 72, leaveAhead: 0, mayMiss: 11 });
    await head.must('POST', `/leave-notes/${id}/accept`);
    expect(await forecast()).toMatchObject({ daysLeft: 72, leaveAhead: 18, mayMiss: null });
    expect((await head.must('GET', '/reports/shortage')).items).toMatchObject([{ toRecover: 81 }]);

    // The child goes on its first day after all.
    app.clock.set(new Date('2026-11-02T01:30:00Z'));
    await parent.mark(pupil, 'present');
    expect(await forecast()).toMatchObject({ daysLeft: 72, leaveAhead: 17 });
  });

  test('a warning about a run of absence says so, and nothing of the threshold', async () => {
    const { pupil, parent } = await school.addFamily();
    await addHistory(app, pupil, { present: 100, absent: 3 });
    await warn([pupil]);
    const mail = await app.mailTo(parent.email, /warning for Asha Rao: 3 school days missed/);
    expect(mail.text).toContain('The last 3 school days were missed in a row, since Mon 20 Jul.');
    expect(mail.text).not.toContain('75%');
  });

  test('the shortage list says "warned" of those reached, also once the mail is pruned', async () => {
    const reached = await pupilWith('Reached', { absent: 1 });
    await warn([reached, await pupilWith('Unreached', { absent: 1 }, { email: false })]);
    await app.settled();
    const { prune } = RETENTION.find(({ what }) => what === 'delivery');
    expect(await prune(app.db, new Date('2100-01-01'), 1000)).not.toEqual([]);
    expect((await head.must('GET', '/reports/shortage')).items).toMatchObject([
      { warnedOn: '2026-07-22', unreachedOn: null },
      { warnedOn: null, unreachedOn: '2026-07-22' },
    ]);
  });

  test('the days left take in an unmarked today, and stop at a leaving', async () => {
    const pupil = await school.addPupil({ lastDay: '2026-07-28' });
    expect(await outlook(head, pupil)).toMatchObject({ daysLeft: 6, year: { percent: null } });
    await head.mark(pupil, 'present');
    await head.mark(pupil, 'holiday', '2026-07-24');
    expect(await outlook(head, pupil)).toMatchObject({ daysLeft: 4, year: { percent: 100 } });
  });

  test('lists who is below, heading there or away, by the threshold that the office sets', async () => {
    await pupilWith('Steady', { absent: 5, present: 45 });
    await pupilWith('Slipping', { 'on-duty': 30, absent: 8, present: 12 });
    await pupilWith('Away', { present: 46, absent: 2, holiday: 1, leave: 1 });
    await pupilWith('Short', { absent: 13, present: 37 });
    const { items } = await head.must('GET', '/reports/early-warning');
    expect(items).toMatchObject([
      { name: 'Short', concerns: ['below'], toRecover: 2 },
      { name: 'Slipping', concerns: ['heading'], recent: { attended: 12, days: 20 } },
      { name: 'Away', concerns: ['run'], run: { days: 3, leave: 1, since: '2026-07-19' } },
    ]);

    const office = await school.addStaff('office');
    const set = (attendanceThreshold) =>
      office.put('/school/attendance-threshold', { attendanceThreshold });
    expect([(await set(100)).status, (await set(85)).status]).toEqual([400, 200]);
    expect(names(await head.must('GET', '/reports/shortage'))).toEqual(['Short', 'Slipping']);

    const teacher = await school.addStaff('teacher', {
      classId: await school.addClass('6th', 'A'),
    });
    for (const report of ['early-warning', 'shortage', 'shortage-export'])
      expect((await teacher.get(`/reports/${report}?classId=${school.classId}`)).status).toBe(404);
    expect(await teacher.must('GET', '/reports/shortage-export')).not.toContain('5th');
  });

  test('a warning goes once, keeps its figures, and says whom it could not reach', async () => {
    const { pupil, parent } = await school.addFamily({ name: '<b>x</b>' });
    await addHistory(app, pupil, { absent: 2, present: 3 });
    const alone = await pupilWith('Ravi', { absent: 1 }, { email: false });
    const text = 'Please <i>meet</i> us.';
    const twice = await Promise.all([warn([pupil, alone], text), warn([pupil, alone], text)]);
    expect(twice.flatMap(({ body }) => body.items).filter((each) => !each.repeated)).toMatchObject([
      { reach: 'sending' },
      { reach: 'nobody' },
    ]);
    const mail = await app.mailTo(parent.email, /Attendance warning for <b>x<\/b>: 60\.0%/);
    expect(mail.text).toContain(text);
    expect(mail.html).not.toMatch(/<b>x|<i>meet/);

    await head.correct(pupil, 'present', '2026-07-18');
    await app.settled();
    expect(await outlook(parent, pupil)).toMatchObject({
      year: { percent: 80 },
      warnings: [{ sentBy: 'The head', year: { attended: 3, days: 5 }, text, reach: 'sent' }],
    });

    const { email } = await school.addContact(alone.id);
    await warn([alone], text);
    await app.mailTo(email, /Attendance warning for Ravi/);
  });

  test('a pupil who cannot be warned is named, and nobody is sent anything', async () => {
    const short = await pupilWith('Short', { absent: 1 });
    const fresh = await school.addPupil({ name: 'Fresh' });
    const gone = await school.addPupil({ name: 'Gone', lastDay: '2026-07-01' });
    expect((await warn([short, fresh])).body.detail).toMatch(/^Fresh has no counted days/);
    expect((await warn([short, gone])).body.detail).toMatch(/^Gone is not on the roster/);
    await app.db.query('update school set approved_at = null where id = $1', [school.id]);
    expect((await warn([short])).body.code).toBe('not-approved');
    expect((await outlook(head, short)).warnings).toEqual([]);
  });
});

test('149.5 of 200 days is on the shortage list at 74.8%, and was not the day before', async () => {
  app.clock.set(new Date('2026-11-02T04:00:00Z'));
  await pupilWith('कविन', { absent: 49, 'half-day': 1, present: 149, leave: 1 });
  await pupilWith('Exactly', { absent: 1, present: 3 }, { firstDay: '2026-10-30' });
  expect(await rowsOf('/reports/shortage-export')).toMatchObject([
    { Name: 'कविन', 'Total attended': '149.5', 'Total days': '200', 'Attendance %': '74.8' },
  ]);
  expect(names(await head.must('GET', '/reports/shortage?date=2026-11-01'))).toEqual(['Exactly']);
  expect((await head.get('/reports/shortage?date=2026-11-03')).status).toBe(400);
});

test('both lists cover a school that is worked through in parts', async () => {
  await app.db.query(
    `with pupils as (
       insert into student (school_id, id, name)
       select $1, gen_random_uuid(), 'Pupil ' || n from generate_series(1, 600) n returning *),
     enrolled as (
       insert into enrolment (school_id, id, student_id, class_id, first_day)
       select $1, id, id, $2, $3 from pupils)
     insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_at)
     select $1, id, id, $3, 'school', case when name like '%0' then 'present' else 'absent' end, true, now()
     from pupils`,
    [school.id, school.classId, app.today()],
  );
  for (const report of ['early-warning', 'shortage']) {
    const list = await head.must('GET', `/reports/${report}`);
    expect([list.counted, list.items.length, new Set(names(list)).size]).toEqual([600, 540, 540]);
  }
});

test('the shortage list takes in earlier months that the worker has yet to recount', async () => {
  const pupil = await pupilWith('Short', { present: 36, absent: 12 });
  await app.worker.stop();
  try {
    await head.must('POST', `/students/${pupil.id}/attendance/2026-06-10/corrections`, {
      status: 'absent',
      reason: 'Marked wrongly',
    });
    expect((await head.must('GET', '/reports/shortage')).items).toMatchObject([
      { name: 'Short', year: { attended: 35, days: 48, percent: 72.9 } },
    ]);
  } finally {
    await app.worker.start();
  }
});

test('a day that is closed after its register was taken shows no absentees', async () => {
  await head.mark(await school.addPupil(), 'absent');
  await app.settled();
  expect((await head.must('GET', '/classes')).items).toMatchObject([{ marked: 1, absent: 1 }]);
  await close('2026-07-22');
  await app.settled();
  expect((await head.must('GET', '/classes')).items).toMatchObject([{ marked: 0, absent: 0 }]);
  expect((await head.must('GET', '/monitoring')).attendancePercent).toBeNull();
  expect((await head.must('GET', '/analytics/attendance?period=daily')).counts.absent).toBe(0);
});

describe('the monthly register', () => {
  test('present 3, absent 1 and a holiday on Wednesday is 75%, with no issue that day', async () => {
    const pupil = await school.addPupil();
    await close('2026-07-22');
    await head.mark(pupil, 'absent');
    const marks = { 18: 'present', 19: 'present', 20: 'absent', 21: 'present', 23: 'leave' };
    for (const [day, status] of Object.entries(marks))
      await head.mark(pupil, status, `2026-07-${day}`);
    expect(await head.issuesOf(pupil)).toEqual([]);
    expect(await rowsOf(ofClass('register-export'))).toMatchObject([
      { 17: '', 19: 'P', 20: 'A', 22: 'H', 23: 'LV', 'Total days': '4', 'Attendance %': '75.0' },
      { Name: 'Attended', 19: '1', 20: '0', 22: '', 23: '' },
      { Name: 'Missed', 19: '0', 20: '1' },
      { Name: 'On roll', 20: '1' },
    ]);
  });

  test('follows joiners, leavers and a move, bringing forward what came before', async () => {
    const mover = await pupilWith('Mover', { absent: 4, present: 26 });
    await pupilWith('Joiner', { absent: 2, present: 6 }, { firstDay: '2026-07-15' });
    await school.addPupil({ name: 'Left in June', lastDay: '2026-06-30' });
    const classId = await school.addClass('5th', 'B');
    await head.must('POST', `/students/${mover.id}/transfer`, { classId, from: '2026-07-13' });
    await app.settled();

    const { items, days } = await head.must('GET', ofClass('monthly-register?month=2026-07'));
    expect(items).toMatchObject([
      { name: 'Joiner', joinedOn: '2026-07-15', total: { days: 8, percent: 75 } },
      { leftOn: '2026-07-12', thisMonth: { days: 12 }, broughtForward: { attended: 4, days: 8 } },
    ]);
    expect(items[1].cells.slice(11, 13)).toEqual(['present', 'not-enrolled']);
    expect(days.slice(11, 15).map(({ enrolled }) => enrolled)).toEqual([1, 0, 0, 1]);
    expect((await head.must('GET', ofClass('monthly-register', classId))).items).toMatchObject([
      { thisMonth: { days: 10 }, total: (await outlook(head, mover)).year },
    ]);
    const april = await head.must('GET', ofClass('monthly-register?month=2027-04', classId));
    expect(april.totals.broughtForward.days).toBe(0);
  });

  test('exports names and long numbers as text, and figures as numbers', async () => {
    const { classId } = school;
    const details = { name: '=1+1', admissionNo: '20260000000000123', classId };
    const { id } = await head.must('POST', '/students', details);
    await head.mark({ id }, 'half-day');
    for (const name of ['অনন্যা', 'கவின்']) await school.addPupil({ name });

    const csv = await head.get(ofClass('register-export?month=2026-07&format=csv'));
    expect(csv.bytes.toString('hex', 0, 3)).toBe('efbbbf');
    for (const cell of ["'=1+1", 'অনন্যা', 'கவின்']) expect(csv.body).toContain(`,${cell},`);

    const parts = unzipSync((await head.get(ofClass('register-export?format=xlsx'))).bytes);
    const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
    expect(strFromU8(parts['xl/sharedStrings.xml'])).toMatch(/>20260000000000123<.*>=1\+1</);
    expect(sheet).toContain('<v>0.5</v>');
    expect(sheet).not.toContain('<f>');
    expect((await head.get(ofClass('register-export?month=2026-13'))).body.detail).toMatch(
      'YYYY-MM',
    );
  });

  test.each([
    ['America/New_York', 'Asia/Kolkata'],
    ['Asia/Kolkata', 'America/New_York'],
  ])('has 20 July on 20 July with the server in %s', async (serverZone, timeZone) => {
    // Jest gives tests a copy of `process`, and only the real one moves the time zone.
    const { env } = runInThisContext('process');
    const original = env.TZ;
    env.TZ = serverZone;
    try {
      await head.must('PATCH', '/school/settings', { timeZone });
      await head.mark(await school.addPupil(), 'present', '2026-07-20');
      const [row] = await rowsOf(ofClass('register-export?month=2026-07'));
      expect(row).toMatchObject({ 19: '', 20: 'P', 21: '' });
    } finally {
      if (original === undefined) delete env.TZ;
      else env.TZ = original;
    }
  });
});
