import { signedInAdmin } from '#testing/admin';
import { MORNING } from '#testing/app';
import { marksShownTo, NONE_SHOWN } from '#testing/safety/family-figures';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
const TODAY = '2026-07-22';
let school, office, teacher, parent, asha, bela;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  office = await school.addStaff('office');
  teacher = await school.addStaff('teacher', { classId: school.classId });
  ({ pupil: asha, parent } = await school.addFamily());
  bela = await school.addPupil({ name: 'Bela Sen' });
  await parent.mark(asha, 'present');
});

const save = (who, status, more = {}) =>
  who.put(`/classes/${school.classId}/registers/${TODAY}`, {
    marks: [
      { studentId: asha.id, status },
      { studentId: bela.id, status: 'present' },
    ],
    ...more,
  });
const dayOf = (who) => who.must('GET', `/students/${asha.id}/attendance/${TODAY}`);
const disputesOf = async (who) => (await who.must('GET', '/mark-disputes')).items;
const textsOf = async (who) => {
  await app.settled();
  return (await who.must('GET', '/notifications')).items.map(({ text }) => text);
};

test('an absence that meets a saved "present" is kept, and counts once nobody has looked', async () => {
  await save(office, 'present');
  for (let times = 0; times < 2; times++) {
    expect((await save(teacher, 'absent', { takenOnTheDay: true })).body).toMatchObject({
      status: 409,
      pupils: [{ studentId: asha.id, status: 'present', disputed: true }],
    });
  }
  expect((await dayOf(office)).history.filter(({ side }) => side === 'school')).toMatchObject([
    { action: 'marked', to: 'present', by: 'The office' },
    { action: 'disputed', to: 'absent', by: 'The teacher' },
  ]);
  await app.mailTo(office.email, /The teacher did not see Asha Rao in class/);
  expect(await textsOf(office)).toHaveLength(1);
  expect(await disputesOf(office)).toMatchObject([
    { name: 'Asha Rao', saved: 'present', savedBy: 'The office', doubted: 'absent' },
  ]);
  const stranger = await school.addStaff('teacher', { classId: await school.addClass('6th', 'A') });
  expect(await disputesOf(stranger)).toEqual([]);
  expect(await disputesOf((await createSchool(app)).head)).toEqual([]);

  expect(await dayOf(parent)).toMatchObject({
    schoolStatus: null,
    checking: true,
    history: [{ side: 'parent' }],
  });
  expect(await parent.must('GET', `/students/${asha.id}/attendance`)).toMatchObject({
    items: [{ schoolStatus: null }],
    summary: { percent: null },
  });
  expect(await marksShownTo(parent, asha)).toEqual(NONE_SHOWN);
  app.clock.advance(9 * 60);
  expect(await office.issuesOf(asha)).toEqual([]);

  app.clock.advance(61);
  expect(await office.issuesOf(asha)).toMatchObject([{ kind: 'missing', schoolStatus: 'absent' }]);
  await app.mailTo(parent.email, /Missing/);
  expect(await dayOf(parent)).toMatchObject({ schoolStatus: 'absent', checking: false });
  expect(await disputesOf(office)).toEqual([]);
});

test('the office finds the child: the arrival is told afresh, and a repeat asks nothing', async () => {
  await app.db.query(`update account set alert_choices = '{"arrival": true}' where id = $1`, [
    parent.id,
  ]);
  await save(office, 'present');
  await app.mailTo(parent.email, /is at school/);
  await save(teacher, 'absent');
  // The rest of her register is compared, which must not tell of the arrival again.
  await teacher.correct(bela, 'late');
  expect(await textsOf(parent)).toEqual([expect.stringMatching(/checking its mark for Asha Rao/)]);

  await office.correct(asha, 'present', TODAY, 'In the library');
  expect((await textsOf(parent))[0]).toMatch(/Asha Rao is at school/);
  expect((await save(teacher, 'absent')).body.pupils[0].disputed).toBeUndefined();
  app.clock.advance(11 * 60);
  expect(await office.issuesOf(asha)).toEqual([]);
  expect(await dayOf(parent)).toMatchObject({ schoolStatus: 'present', checking: false });
});

test("one pupil's mark disputes too, and the office's agreement raises the alarm at once", async () => {
  await office.mark(asha, 'late');
  const refused = await teacher.put(`/students/${asha.id}/attendance/${TODAY}`, {
    status: 'absent',
  });
  expect(refused.body.pupils).toMatchObject([{ disputed: true }]);
  await office.correct(asha, 'absent');
  expect(await office.issuesOf(asha)).toMatchObject([{ kind: 'missing' }]);
  expect(await disputesOf(office)).toEqual([]);
});

test('an issue that the disputed mark had ended stops saying that the child is at school', async () => {
  await office.mark(asha, 'absent');
  const [{ id }] = await office.issuesOf(asha);
  await office.must('POST', `/issues/${id}/replies`, { answer: 'found' });
  app.clock.advance(60);
  await save(teacher, 'absent');
  expect(await parent.must('GET', `/issues/${id}`)).toMatchObject({
    checking: true,
    schoolStatus: null,
    description: expect.stringMatching(/^Two members of staff/),
    timeline: [{ text: 'The school began checking its register.' }],
  });
  expect(await office.issuesOf(asha)).toMatchObject([{ schoolStatus: 'present' }]);
  await office.correct(asha, 'present');
  expect(await parent.issuesOf(asha)).toMatchObject([{ checking: false, schoolStatus: 'present' }]);
});

describe('a disputed mark is compared only once the office has looked', () => {
  let pupil, mother;
  beforeEach(async () => {
    ({ pupil, parent: mother } = await school.addFamily({ name: 'Chand Das' }));
    await office.mark(pupil, 'present');
  });
  const doubt = () =>
    teacher.put(`/students/${pupil.id}/attendance/${TODAY}`, { status: 'absent' });

  test('so a family that marks absent is not told that the child is at school', async () => {
    await doubt();
    await mother.mark(pupil, 'absent');
    expect(await textsOf(mother)).toEqual([]);
    await office.correct(pupil, 'present');
    expect(await mother.issuesOf(pupil)).toMatchObject([{ kind: 'mismatch' }]);
  });

  test.each([
    [
      'a reply',
      (id) => mother.must('POST', `/issues/${id}/replies`, { answer: 'left-for-school' }),
    ],
    ['a correction', () => mother.correct(pupil, 'present')],
  ])('so %s that agrees with it brings no all-clear', async (_how, agree) => {
    await mother.mark(pupil, 'absent');
    const [{ id }] = await mother.issuesOf(pupil);
    await doubt();
    await agree(id);
    expect((await textsOf(mother)).filter((text) => text.startsWith('All clear'))).toEqual([]);
    app.clock.advance(601);
    expect(await mother.issuesOf(pupil)).toMatchObject([{ kind: 'missing', accountedFor: false }]);
  });
});

test('a register that is sent again after its absentee came late disputes nothing', async () => {
  await save(teacher, 'absent', { takenOnTheDay: true });
  await office.correct(asha, 'late');
  expect((await save(teacher, 'absent', { takenOnTheDay: true })).status).toBe(409);
  expect(await disputesOf(office)).toEqual([]);
});

test('a register that arrives the next day asks the office, and changes nothing by itself', async () => {
  await save(office, 'present');
  app.clock.advance(86_400);
  await save(teacher, 'absent', { takenOnTheDay: true });
  app.clock.advance(11 * 60);
  await app.settled();
  expect(await disputesOf(office)).toMatchObject([{ date: TODAY, dueAt: null }]);
  expect(await disputesOf(teacher)).toEqual([]);
  expect((await dayOf(parent)).schoolStatus).toBe('present');
});

test("the day's update says nothing of a mark that is being checked", async () => {
  app.clock.set(`${TODAY}T15:00:00+05:30`);
  await save(office, 'present');
  const paper = { name: 'Unit Test', term: 'Term 1', subject: 'Maths', date: TODAY };
  const exam = await school.head.must('POST', '/exams', { ...paper, classId: school.classId });
  await school.head.must('PUT', `/exams/${exam.id}/marks`, {
    marks: [{ studentId: asha.id, score: 61 }],
  });
  await school.head.must('POST', `/exams/${exam.id}/publish`);
  await save(teacher, 'absent');
  // The evening comes before the ten minutes are up.
  await app.db.query(`update mark_dispute set due_at = due_at + '1 day' where student_id = $1`, [
    asha.id,
  ]);
  app.clock.set(`${TODAY}T17:00:00+05:30`);
  expect((await app.mailTo(parent.email, /^Progress/)).text).not.toContain('Attendance today');
});

test('a dispute says whether its answer could end a search', async () => {
  await save(office, 'absent');
  await app.settled();
  await app.worker.stop();
  await office.correct(asha, 'present');
  await save(teacher, 'absent');
  await app.worker.start();
  await app.settled();
  expect(await disputesOf(office)).toMatchObject([{ name: 'Asha Rao', missing: true }]);
  await office.correct(asha, 'present');
  expect(await office.issuesOf(asha)).toMatchObject([{ accountedFor: true }]);
});

test('a register ends a search only if it says so, also on a mark that an admin unlocked', async () => {
  await office.mark(asha, 'absent');
  await app.settled();
  const admin = await signedInAdmin(app);
  const unlocking = { side: 'school', reason: 'The office asked' };
  await admin.must('POST', `/admin/students/${asha.id}/marks/${TODAY}/unlock`, unlocking);

  const { status, body } = await save(teacher, 'present', { takenOnTheDay: true });
  expect([status, body.pupils]).toEqual([
    409,
    [{ studentId: asha.id, name: 'Asha Rao', status: 'absent' }],
  ]);
  expect(await office.issuesOf(asha)).toMatchObject([{ kind: 'missing', accountedFor: false }]);

  const marks = [{ studentId: asha.id, status: 'present', endsSearch: true }];
  await save(teacher, 'present', { marks });
  expect(await office.issuesOf(asha)).toMatchObject([{ accountedFor: true }]);
});
