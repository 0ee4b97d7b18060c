import { randomUUID } from 'node:crypto';
import { enqueue } from '#platform/outbox/enqueue';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { addShift } from '#testing/shifts';
import { runEvenings } from '../../../../worker/src/results/evenings/evenings.js';

const app = useApp();
const PAPER = { name: 'Unit Test', term: 'Term 1', subject: 'Maths', date: '2026-07-20' };

/** A school whose first pupil has a parent. Tests keep apart by each having a state of their own. */
async function schoolOf(size: number, details = {}) {
  const school = await createSchool(app, { state: randomUUID(), ...details });
  const { pupil, parent } = await school.addFamily({ rollNo: '1' });
  const pupils = [pupil];
  while (pupils.length < size)
    pupils.push(await school.addPupil({ name: 'Ravi', rollNo: String(pupils.length + 1) }));
  const { head, classId } = school;
  const enter = (id, scores, who = pupils) =>
    head.must('PUT', `/exams/${id}/marks`, {
      marks: scores.map((score, index) => ({ studentId: who[index].id, score })),
    });
  async function sit(scores, { published = true, who = pupils, ...paper } = {}) {
    const { id } = await head.must('POST', '/exams', { ...PAPER, classId, ...paper });
    await enter(id, scores, who);
    if (published) await head.must('POST', `/exams/${id}/publish`);
    return id;
  }
  const seenBy = async (who) => (await who.must('GET', `/students/${pupil.id}/performance`)).items;
  const results = (query = '') => head.must('GET', `/classes/${classId}/results${query}`);
  return { ...school, pupil, parent, pupils, enter, sit, seenBy, results };
}

test('80, 60 and one not entered average 70', async () => {
  const { sit, results } = await schoolOf(2);
  await sit([80, 50], { subject: 'English' });
  await sit([60, 50], { subject: 'Hindi', name: 'UNIT TEST' });
  await sit([null, 50]);
  const { sittings, pupils } = await results();
  expect(sittings).toHaveLength(1);
  expect(pupils[0]).toMatchObject({ scores: [80, 60, null], average: 70 });
});

test('90, 60, 0 and absent average 50, and the absent pupil is no zero', async () => {
  const { sit, seenBy, head, parent } = await schoolOf(4);
  await sit(['absent', 90, 60, 0]);
  expect(await seenBy(head)).toMatchObject([{ classAverage: 50, classTopper: 90 }]);
  expect(await seenBy(parent)).toMatchObject([{ score: 'absent', percent: null }]);
});

test('parents see published exams, and figures drawn from five pupils or more', async () => {
  const { sit, enter, seenBy, head, parent } = await schoolOf(5);
  const id = await sit([20, 10, 25, 5, 'absent'], { maxMarks: 30, published: false });
  expect(await seenBy(parent)).toEqual([]);
  expect(await seenBy(head)).toMatchObject([{ published: false, classTopper: null }]);

  await head.must('POST', `/exams/${id}/publish`);
  // The same four pupils twice are still four.
  await sit([1, 2, 3, 4], { name: 'Oral', date: '2026-07-01' });
  const hidden = { classAverage: null, classTopper: null, cityTopper: null };
  expect(await seenBy(parent)).toMatchObject([{ examId: id, percent: 66.7, ...hidden }, hidden]);

  await enter(id, [20, 10, 25, 5, 0]);
  expect(await seenBy(parent)).toMatchObject([
    { subject: 'Maths', classAverage: 40, classTopper: 83.3, cityTopper: 83.3 },
    { percent: 1, ...hidden },
  ]);
});

test('toppers are of the same subject, grade, name, term, year and place, in schools that count', async () => {
  const state = randomUUID();
  const own = await schoolOf(5, { state });
  await own.sit([70, 60, 50, 40, 30]);
  const rival = await schoolOf(1, { state, city: 'NEW DELHI' });
  const best = await rival.sit([44], { subject: 'MATHS', term: 'term 1', maxMarks: 50 });
  await (await schoolOf(1, { state, city: 'Rohini' })).sit([93]);

  await own.sit([5, 4, 3, 2, 1], { name: 'Quiz', maxMarks: 5, date: '2026-07-01' });
  for (const paper of [
    { subject: 'Art' },
    { term: 'Term 2', date: '2026-07-21' },
    { name: 'Quiz' },
  ])
    await rival.sit([100], paper);
  await (await schoolOf(1, { state })).sit([100], { published: false });
  const lastYear = [await rival.addPupil({ firstDay: '2025-04-01' })];
  await rival.sit([100], { date: '2026-03-31', who: lastYear });
  const classId = await rival.addClass('6th', 'A');
  await rival.sit([100], { classId, who: [await rival.addPupil({ classId })] });
  for (const details of [{ state: 'Goa' }, { approvedAt: null }, { isDemo: true }])
    await (await schoolOf(1, { state, ...details })).sit([100]);

  const toppers = async () => {
    const [{ classTopper, cityTopper, stateTopper }] = (await own.results()).exams;
    expect((await own.seenBy(own.parent))[0]).toMatchObject({ classTopper, cityTopper });
    return [classTopper, cityTopper, stateTopper];
  };
  expect(await toppers()).toEqual([70, 88, 93]);
  await rival.enter(best, [40]);
  expect(await toppers()).toEqual([70, 80, 93]);
  await rival.head.must('PATCH', '/school/settings', { sharesResults: false });
  expect(await toppers()).toEqual([70, 70, 93]);
  await own.head.must('PATCH', '/school/settings', { sharesResults: false });
  expect(await toppers()).toEqual([70, null, null]);
});

test('a report card has published marks and the attendance of its year', async () => {
  const { sit, head, parent, pupil, classId } = await schoolOf(2);
  await sit([45, 30], { maxMarks: 50 });
  await sit([10, 20], { name: 'Oral', term: 'Term 2', published: false });
  await head.mark(pupil, 'present', '2026-06-30');
  await head.mark(pupil, 'half-day', '2026-07-01');

  const path = `/students/${pupil.id}/report-card`;
  const own = await parent.must('GET', path);
  expect(own).toMatchObject({ year: 2026, terms: ['Term 1'], unpublished: 0 });
  expect(own.cards).toMatchObject([
    {
      className: '5th-A',
      results: [{ score: 45, maxMarks: 50 }],
      attendance: { attended: 1.5, days: 2, percent: 75 },
      months: [{ month: '2026-06' }, { month: '2026-07', percent: 50 }],
    },
  ]);
  expect(await head.must('GET', `/classes/${classId}/report-cards`)).toMatchObject({
    unpublished: 1,
    cards: [own.cards[0], { name: 'Ravi', attendance: { percent: null } }],
  });
  expect((await parent.must('GET', `${path}?term=term 2`)).cards[0].results).toEqual([]);
  expect((await parent.must('GET', `${path}?year=2025`)).cards).toEqual([]);
  expect((await parent.get(`${path}?year=last`)).body.detail).toMatch('must be a year');
});

async function mailsAt(time: string, email: string) {
  app.clock.set(`2026-07-${time}:00+05:30`);
  await Promise.all([1, 2].map(() => runEvenings(app.db, app.platform.log)));
  await eventually(async () => {
    const due = 'select from school where progress_due_at <= $1';
    expect(await app.db.query(due, [app.db.now])).toEqual([]);
  });
  await app.settled();
  return app.mails(email);
}

test('the daily update waits for the last shift to end', async () => {
  const school = await schoolOf(5);
  await addShift(school, [], { endTime: '18:15' });
  await school.sit([80, 90, 70, 60, 50]);
  expect(await mailsAt('22T18:14', school.parent.email)).toEqual([]);
  expect(await mailsAt('22T18:15', school.parent.email)).toHaveLength(1);
});

test('the daily update goes once, in the evening, on days with news', async () => {
  app.clock.set('2026-07-22T09:00:00+05:30');
  const { id: schoolId, sit, enter, head, parent, pupil, pupils } = await schoolOf(5);
  const at = (time: string) => mailsAt(time, parent.email);
  const maths = await sit([80, 90, 70, 60, 50]);
  const art = await sit(['absent'], { subject: '<b>Art</b>' });
  await sit([99], { subject: 'Secret', published: false });
  await head.mark(pupil, 'late');
  expect(await at('22T16:58')).toEqual([]);

  const [mail, ...more] = await at('22T17:00');
  expect([mail.subject, more]).toEqual(['Progress of Asha Rao on Wed 22 Jul', []]);
  expect(mail.text).toMatch(
    '80 out of 100 (80.0%)\nClass average 70.0% · Class topper 90.0% · City topper 90.0%',
  );
  expect(mail.text).toMatch(/<b>Art<\/b>, Unit Test\nAbsent from this exam\n\n.*came late/s);
  expect(mail.html).not.toMatch(/<b>|Secret/);
  expect(await app.mails(pupils[1].email)).toEqual([]);

  await enter(maths, [85]);
  await enter(art, [null]);
  await sit(['exempt'], { subject: 'Yoga' });
  await app.db.transaction(async (tx) =>
    enqueue(tx, schoolId, 'daily-progress', { schoolId, studentIds: [pupil.id] }),
  );
  expect(await at('22T18:00')).toHaveLength(1);
  // The evening of the 23rd passes unseen, as it would while the worker was down.
  expect(await at('24T03:00')).toHaveLength(1);
  const [second] = await at('24T19:30');
  expect(second.text).toMatch(/taken back.*Changed to 85 out of 100/s);
  expect(second.text).toMatch('Exempt from this exam');
  expect(await at('25T17:00')).toHaveLength(2);

  await parent.must('PATCH', '/account/alerts', { progress: false });
  await enter(maths, [86]);
  expect(await at('26T17:00')).toHaveLength(2);
  const { items } = await parent.must('GET', '/notifications');
  expect(items.filter(({ type }) => type === 'progress')).toHaveLength(3);
});
