import { readFileSync } from 'node:fs';
import { pino } from 'pino';
import { totalOf } from '#domain/results';
import { migrate, openOrm } from '#platform/orm';
import { startApp } from '#testing/app';
import { connected } from '#testing/backups/tables';
import { Client } from '#testing/client';
import { createDatabase } from '#testing/database';

test('after an upgrade, past years keep their totals, and twin exams stay and can be edited', async () => {
  const database = await createDatabase({ migrated: false });
  const dump = readFileSync('testing/fixtures/releases/0.1.0/database.sql', 'utf8');
  await connected(database.url, (client) => client.query(dump));
  // The migration goes by the database's own clock, so this year's exams are dated by it too.
  const { rows } = await connected(database.url, async (client) => {
    await client.query(`
      with copies as (
        insert into exam
        select gen_random_uuid(), exam.school_id, class_id, subject_id, 'Twin', term, day, time, 100, now(), now()
        from (select * from exam limit 1) as exam,
          unnest(array[date '2024-08-01', '2024-08-02', current_date + 1, current_date + 2]) as day
        returning id, school_id, date)
      insert into score (school_id, exam_id, student_id, marks, entered_at)
      select school_id, id, (select student_id from score limit 1),
        case when date in ('2024-08-01', current_date + 1) then 80 end, now() from copies`);
    return client.query(`
      select email, (select student_id from score join exam on id = exam_id where name = 'Twin' limit 1)
      from account join staff on account_id = id where role = 'head'`);
  });
  const [{ email, student_id: studentId }] = rows;
  const orm = await openOrm(database.url, pino({ enabled: false }));
  await migrate(orm).finally(() => orm.close());

  const app = await startApp({ on: () => database });
  try {
    const head = await new Client(app).signIn({ email, userType: 'school' });
    const { items } = await head.must('GET', `/students/${studentId}/performance`);
    const twins = items.filter(({ exam }) => exam === 'Twin');
    expect([totalOf(twins.slice(0, 2)).percent, totalOf(twins.slice(2)).percent]).toEqual([40, 80]);
    await head.must('PATCH', `/exams/${twins[3].examId}`, { date: '2024-08-05' });
  } finally {
    await app.stop();
  }
});
