import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { Client } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { resetDemo } from './reset.js';
import { DEMO } from './school.js';

// Early in the year, so that there are few days to seed.
const app = useApp({ demo: true, now: '2026-05-06T08:05:00+05:30' });
const child = { id: DEMO.childId };

/** A digest of each table's rows, of the demo school or of all the others. */
async function contents(of: '=' | '<>') {
  const tables = await app.db.query<{ name: string }>(
    `select table_name as name from information_schema.columns
     where table_schema = 'public' and column_name = 'school_id' and table_name <> 'outbox'`,
  );
  const digests = {};
  for (const { name } of [{ name: 'school' }, ...tables]) {
    // Left out: serial numbers, and how far the worker's schedules have got.
    const row = `(to_jsonb(t) - array['id', 'morning_done_at', 'morning_due_at', 'progress_due_at'])::text`;
    [digests[name]] = await app.db.query(
      `select count(*)::int, sum(hashtext(${row})) from ${name} t
       where ${name === 'school' ? 'id' : 'school_id'} ${of} $1`,
      [DEMO.schoolId],
    );
  }
  return digests;
}

test('a reset undoes what visitors did to the demo school, and nothing else', async () => {
  await app.worker.stop();
  // What the worker's first round added is not part of the seed.
  await app.db.transaction(resetDemo);
  const seeded = await contents('=');
  expect(seeded).toMatchObject({ student: { count: 900 }, exam: { count: 630 } });
  const untaught = `select from class where school_id = $1 and id not in (select class_id from class_teacher)`;
  expect(await app.db.query(untaught, [DEMO.schoolId])).toEqual([]);
  await app.worker.start();

  const head = await new Client(app).signIn({ ...DEMO_ACCOUNTS.school, userType: 'school' });
  const parent = await new Client(app).signIn({ ...DEMO_ACCOUNTS.parent, userType: 'parent' });
  await parent.mark(child, 'present');
  await head.mark(child, 'absent');
  await head.must('POST', '/classes', { grade: '11th', section: 'A' });
  await head.must('PATCH', '/school/settings', {
    ladder: { missing: [{ afterSeconds: 0, to: ['guardians', 'head'] }] },
  });
  await app.db.query(`update account set name = 'Renamed', suspended_at = now() where email = $1`, [
    DEMO_ACCOUNTS.teacher.email,
  ]);

  const other = await createSchool(app);
  const family = await other.addFamily();
  await other.head.mark(family.pupil, 'absent');
  const invited = await other.addStaff('office');
  await app.db.query('update staff set school_id = $1 where account_id = $2', [
    DEMO.schoolId,
    invited.id,
  ]);
  await app.settled();
  await app.worker.stop();
  await app.db.query('update guardian_link set account_id = $1 where school_id = $2', [
    DEMO.parentId,
    other.id,
  ]);
  const others = await contents('<>');
  expect(await contents('=')).not.toEqual(seeded);

  await app.db.transaction(resetDemo);

  // The clock runs on, so what bears a time differs.
  const counts = (digests) => Object.keys(digests).map((name) => [name, digests[name].count]);
  const reset = await contents('=');
  expect(counts(reset)).toEqual(counts(seeded));
  for (const name of ['class', 'student', 'contact', 'enrolment', 'class_day_stat']) {
    expect([name, reset[name]]).toEqual([name, seeded[name]]);
  }
  expect(await app.db.query('select ladders from school where id = $1', [DEMO.schoolId])).toEqual([
    { ladders: {} },
  ]);
  expect(await contents('<>')).toEqual(others);
  expect((await invited.get('/school')).status).toBe(401);
  await new Client(app).signIn({ ...DEMO_ACCOUNTS.teacher, userType: 'school' });

  await app.worker.start();
  await parent.mark(child, 'present');
  await head.mark(child, 'absent');
  expect(await parent.issuesOf(child)).toContainEqual(
    expect.objectContaining({ date: app.today(), kind: 'missing', active: true }),
  );
});
