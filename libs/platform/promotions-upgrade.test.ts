import { startApp } from '#testing/app';
import { connected, readTables } from '#testing/backups/tables';
import { Client } from '#testing/client';
import { loadStored, upgrade } from '#testing/releases/stored';

/** The dump, with a promotion booked for 1 April 2027, upgraded as if on that day. */
async function upgradedOn(day: string, changes = '') {
  const { database } = await loadStored('0.1.0', 'with-plans.sql');
  const before = await connected(database.url, async (client) => {
    await client.query(changes);
    return readTables(client);
  });
  await upgrade(database, day);
  return { database, before, after: await connected(database.url, readTables) };
}

const idOf = (name: string) => `(select id from student where name = '${name}')`;
const seatsIn = (enrolments) =>
  enrolments
    .map((e) => JSON.stringify([e.student_id, e.class_id, e.roll_no, e.first_day, e.last_day]))
    .sort();

test('a booked promotion becomes a plan, which gives on its day just what was booked', async () => {
  const { database, before, after } = await upgradedOn(
    '2026-07-22',
    `update enrolment set roll_no = '41' where student_id = ${idOf('Bina Das')} and last_day is null`,
  );
  const app = await startApp({ on: () => database });
  try {
    const { account_id } = before.staff.find(({ role }) => role === 'head');
    const { email } = before.account.find(({ id }) => id === account_id);
    const head = await new Client(app).signIn({ email, userType: 'school' });
    const { waiting } = await head.must('GET', '/promotions/latest');
    expect(
      waiting.classes
        .flatMap(({ pupils }) => pupils.map((each) => `${each.name} ${each.outcome}`))
        .sort(),
    ).toEqual([
      'Asha Rao promote',
      'Kiran Joshi promote',
      'Leela Leaves leave',
      'Manu Held hold',
      'Sonu Sixth leave',
    ]);
    // Only the pupil who has a roll number of her own for next year keeps that enrolment.
    expect(after.enrolment.filter(({ first_day }) => first_day === '2027-04-01')).toMatchObject([
      { roll_no: '41' },
    ]);

    app.clock.set('2027-04-01T00:00:01+05:30');
    const { id } = before.student.find(({ name }) => name === 'Kiran Joshi');
    const { classId, grade } = await head.must('GET', `/students/${id}`);
    expect(grade).toBe('6th');
    expect(
      (await head.must('GET', `/classes/${classId}/registers/2027-04-02`)).items,
    ).toContainEqual(
      expect.objectContaining({
        studentId: id,
        leaveNote: expect.objectContaining({ accepted: true }),
      }),
    );
    expect(seatsIn((await connected(database.url, readTables)).enrolment)).toEqual(
      seatsIn(before.enrolment),
    );
  } finally {
    await app.stop();
  }
});

test('a promotion whose day has come stays as it is', async () => {
  const { database, before, after } = await upgradedOn('2027-04-01');
  await database.drop();
  expect([seatsIn(after.enrolment), after.promotion]).toEqual([seatsIn(before.enrolment), []]);
});
