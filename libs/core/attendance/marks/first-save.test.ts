import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { tryFirstSave } from './first-save.js';

const app = useApp();
let school, pupils;

beforeEach(async () => {
  school = await createSchool(app);
  pupils = [await school.addPupil(), await school.addPupil(), await school.addPupil()];
});

/** Calls made in one turn share a statement. */
const save = ({ id: studentId }, status = 'present') =>
  tryFirstSave(
    app.db,
    { schoolId: school.id, date: app.today(), side: 'parent', accountId: null },
    { classId: school.classId, studentId },
    [{ studentId, status }],
    app.today(),
  );

test('of two first saves of one mark in one statement, one is stored, as are the others', async () => {
  const [twice, other] = pupils;
  const saved = await Promise.all([save(twice), save(twice, 'absent'), save(other)]);
  expect([saved[0] !== saved[1], saved[2]]).toEqual([true, true]);
  const day = await school.head.must('GET', `/students/${twice.id}/attendance/${app.today()}`);
  expect(day.parentStatus).toBe(saved[0] ? 'present' : 'absent');
});

test('a pupil whose record is locked holds up nobody who shares the statement', async () => {
  let saves;
  await app.db.transaction(async (tx) => {
    await tx.query('select from enrolment where student_id = $1 for update', [pupils[0].id]);
    saves = pupils.map((pupil) => save(pupil));
    expect(await Promise.all(saves.slice(1))).toEqual([true, true]);
  });
  expect(await saves[0]).toBe(true);
});
