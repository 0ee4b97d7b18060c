import { MORNING, startApp } from '#testing/app';
import { connected } from '#testing/backups/tables';
import { Client } from '#testing/client';
import { loadStored, upgrade } from '#testing/releases/stored';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();
const [DAY, DAWN] = ['2026-07-23', '2026-07-23T06:00:00+05:30'];
let school, head, asha, bela, parent, noteId;

const register = () => `/classes/${school.classId}/registers/${DAY}`;
const save = (...pairs) =>
  head.must('PUT', register(), {
    marks: pairs.map(([{ id }, status]) => ({ studentId: id, status })),
  });
const rowOfAsha = async () => (await head.must('GET', register())).items[0];
const dayOfAsha = () => parent.must('GET', `/students/${asha.id}/attendance/${DAY}`);

describe('on a day of accepted leave', () => {
  beforeEach(async () => {
    app.clock.set(MORNING);
    school = await createSchool(app);
    ({ head } = school);
    ({ pupil: asha, parent } = await school.addFamily());
    bela = await school.addPupil({ name: 'Bela Sen' });
    const note = { from: DAY, to: '2026-07-24', reason: 'A wedding' };
    noteId = (await parent.must('POST', `/students/${asha.id}/leave-notes`, note)).id;
    await head.must('POST', `/leave-notes/${noteId}/accept`);
    await app.settled();
    app.clock.set(DAWN);
  });

  test('a child who goes after all raises no alarm, and the register decides', async () => {
    expect(await rowOfAsha()).toMatchObject({
      schoolStatus: 'leave',
      locked: false,
      leaveNote: { accepted: true },
    });
    await parent.mark(asha, 'present');
    expect(await head.issuesOf(asha)).toEqual([]);
    expect(await rowOfAsha()).toMatchObject({ schoolStatus: null, leaveNote: null });
    expect((await dayOfAsha()).history.map(({ action }) => action)).toContain('lifted');

    await save([asha, 'absent'], [bela, 'present']);
    expect(await head.issuesOf(asha)).toMatchObject([{ kind: 'missing' }]);
  });

  test('the register replaces the leave of a child who turns up, with no transaction', async () => {
    // This signs in again, which takes a transaction.
    await rowOfAsha();
    await app.worker.stop();
    const { transaction } = app.db;
    app.db.transaction = () => Promise.reject(new Error('A first save is one statement'));
    const saved = await save([asha, 'present'], [bela, 'present']).finally(() => {
      app.db.transaction = transaction;
    });
    await app.worker.start();
    expect(saved).toEqual({ saved: 2, unchanged: 0 });
    expect((await dayOfAsha()).history.at(-1)).toMatchObject({ from: 'leave', to: 'present' });
  });

  test.each(['names the pupil', 'leaves the pupil out'])(
    'cancelling after a register that %s keeps that day, and frees the next',
    async (how) => {
      await save([bela, 'present'], ...(how === 'names the pupil' ? [[asha, 'leave']] : []));
      await parent.must('DELETE', `/leave-notes/${noteId}`);
      expect(
        (await parent.must('GET', `/students/${asha.id}/attendance?to=2026-07-31`)).items,
      ).toEqual([{ date: DAY, schoolStatus: 'leave', parentStatus: null }]);
      app.clock.set(`${DAY}T09:00:00+05:30`);
      await parent.mark(asha, 'present');
      expect(await head.issuesOf(asha)).toMatchObject([{ kind: 'missing' }]);
    },
  );

  test('leave alone takes no register and makes no figure, also after a transfer', async () => {
    const classId = await school.addClass('5th', 'B');
    await head.must('POST', `/students/${asha.id}/transfer`, { classId, from: DAY });
    await app.settled();
    expect(await head.must('GET', '/monitoring')).toMatchObject({
      attendancePercent: null,
      registers: { expected: 2, taken: 0 },
    });
    await parent.mark(asha, 'present');
    expect(await head.issuesOf(asha)).toEqual([]);
  });

  test("the day before's list carries the note, for a phone with no signal", async () => {
    const { items } = await head.must('GET', `/classes/${school.classId}/registers/2026-07-22`);
    expect(items[0]).toMatchObject({
      leaveNote: null,
      comingNotes: [{ from: DAY, accepted: true }],
    });
  });

  test('a closure hides the leave', async () => {
    await head.must('POST', '/calendar/closures', { from: DAY, to: DAY, name: 'Rain' });
    expect(await dayOfAsha()).toMatchObject({ closure: 'Rain', schoolStatus: null });
  });
});

test('leave that 0.1.0 accepted is lifted like any other', async () => {
  const { database, before } = await loadStored('0.1.0', 'with-plans.sql');
  await upgrade(database);
  const upgraded = await startApp({ on: () => database, now: DAWN });
  try {
    const signIn = (id) => {
      const { email, user_type } = before.account.find((each) => each.id === id);
      return new Client(upgraded).signIn({ email, userType: user_type });
    };
    const pupil = before.student.find(({ name }) => name === 'Asha Rao');
    const link = before.guardian_link.find(({ student_id }) => student_id === pupil.id);
    const mother = await signIn(link.account_id);
    const office = await signIn(before.staff.find(({ role }) => role === 'head').account_id);
    expect((await office.must('GET', '/monitoring')).attendancePercent).toBeNull();

    expect(await mother.mark(pupil, 'present')).toMatchObject({ schoolStatus: null });
    expect(await mother.issuesOf(pupil)).toEqual([]);
    expect(await office.must('GET', `/students/${pupil.id}/attendance/2026-07-24`)).toMatchObject({
      schoolStatus: 'leave',
      planned: true,
      locked: false,
    });
  } finally {
    await upgraded.stop();
  }
});

test("0.1.0's leave stays where the register was taken, and goes where the child was coming", async () => {
  const { database } = await loadStored('0.1.0', 'with-plans.sql');
  const query = (text) => connected(database.url, (client) => client.query(text));
  try {
    await query(`
      insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_at)
      select school_id, student_id, id, '${DAY}', 'school', 'present', true, '${DAWN}' from enrolment
      where '${DAY}' between first_day and coalesce(last_day, 'infinity') on conflict do nothing;
      update mark set status = 'present', leave_note_id = null where (date, side) = ('2026-07-24', 'parent')`);
    await upgrade(database);
    const { rows } = await query(`
      select date::text, locked, leave_note_id is not null as planned from mark
      where status = 'leave' and date < '2027-04-01' order by date`);
    expect(rows).toEqual([
      { date: DAY, locked: true, planned: false },
      { date: '2027-03-31', locked: false, planned: true },
    ]);
  } finally {
    await database.drop();
  }
});
