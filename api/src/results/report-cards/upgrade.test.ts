import { totalOf } from '#domain/exam-score';
import { startApp } from '#testing/app';
import { connected } from '#testing/backups/tables';
import { Client } from '#testing/client';
import { loadStored, upgrade } from '#testing/releases/stored';

test('after an upgrade, past years keep their totals, and twin exams stay and can be edited', async () => {
  const { database } = await loadStored('0.1.0');
  const { rows } = await connected(database.url, async (client) => {
    await client.query(`
      with copies as (
        insert into exam
        select gen_random_uuid(), exam.school_id, class_id, subject_id, 'Twin', term, day, time, 100, now(), now()
        from (select * from exam limit 1) as exam,
          unnest(array[date '2024-08-01', '2024-08-02', '2026-08-01', '2026-08-02']) as day
        returning id, school_id, date)
      insert into score (school_id, exam_id, student_id, marks, entered_at)
      select school_id, id, (select student_id from score limit 1),
        case when date in ('2024-08-01', '2026-08-01') then 80 end, now() from copies`);
    return client.query(`
      select email, (select student_id from score join exam on id = exam_id where name = 'Twin' limit 1)
      from account join staff on account_id = id where role = 'head'`);
  });
  const [{ email, student_id: studentId }] = rows;
  await upgrade(database);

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
