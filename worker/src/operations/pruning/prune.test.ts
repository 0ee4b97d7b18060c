import { enqueue } from '#platform/outbox/enqueue';
import { signedInAdmin } from '#testing/admin';
import { Client } from '#testing/client';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { queueMail } from '#core/messages/delivery/queue-mail';
import { pruneBatch } from './prune.js';

const app = useApp();

const count = async (table) => (await app.db.query(`select from ${table}`)).length;

/** Moves the clock past each back-off, until the rows of that job have failed so often. */
async function failUntil(job, failures) {
  await eventually(async () => {
    await app.db.query(`update outbox set run_at = $1 where failures > 0 and state = 'pending'`, [
      app.db.now,
    ]);
    await app.platform.redis.publish(`${app.variables.REDIS_PREFIX}:wake`, '').catch(() => null);
    expect(await count(`outbox where job = '${job}' and failures >= ${failures}`)).toBeGreaterThan(
      0,
    );
  });
}

test('a job that always fails is parked for the admin to retry, but mail waits out an outage', async () => {
  const admin = await signedInAdmin(app);
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  await app.settled();
  await app.inbox.stop();
  await app.db.transaction(async (tx) =>
    enqueue(tx, school.id, 'compare', { classId: 'no such id', date: app.today() }),
  );
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  await failUntil('compare', 6);
  await failUntil('alert-mail', 8);

  const { queues, parked } = await admin.must('GET', '/admin/jobs');
  expect(parked).toMatchObject([
    { job: 'compare', failures: 6, lastError: 'invalid input syntax for type uuid: …' },
  ]);
  expect(queues).toContainEqual(expect.objectContaining({ name: 'urgent', parked: 1 }));
  expect(queues).toContainEqual(
    expect.objectContaining({ name: 'alert-mail', parked: 0, oldestDueAt: expect.any(String) }),
  );

  await app.inbox.start();
  await app.db.query(`update outbox set payload = payload || $1 where state = 'parked'`, [
    { classId: school.classId },
  ]);
  const retry = () => admin.post(`/admin/jobs/${parked[0].id}/retry`);
  expect([(await retry()).status, (await retry()).status]).toEqual([200, 404]);
  app.clock.advance(61);
  await app.settled();
  await app.mailTo(parent.email, /Missing/);
  expect((await admin.must('GET', '/admin/audit')).items[0].action).toBe('Retried a parked job');
});

test('two pruners remove what is old in batches, and keep what is in use and the timelines', async () => {
  const school = await createSchool(app);
  const [found, lost] = [await school.addFamily(), await school.addFamily()];
  for (const { parent, pupil } of [found, lost]) {
    await parent.mark(pupil, 'present');
    await school.head.mark(pupil, 'absent');
  }
  await app.db.transaction((tx) =>
    queueMail(tx, [{ address: found.parent.email, content: { type: 'password-changed' } }]),
  );
  await app.settled();
  app.clock.advance(301);
  await app.settled();
  await school.head.correct(found.pupil, 'late');
  const [[{ id }], [stillMissing]] = [
    await found.parent.issuesOf(found.pupil),
    await lost.parent.issuesOf(lost.pupil),
  ];
  await app.worker.stop();
  const past = [school.id, app.today(), app.db.now];
  await app.db.query(`insert into told_once values ($1, $3, $2, 'arrival')`, [
    ...past.slice(0, 2),
    found.pupil.id,
  ]);
  await app.db.query('insert into hold values (gen_random_uuid(), $1, $4, $2, 10, $3, $3)', [
    ...past,
    school.classId,
  ]);
  await app.db.query(
    `insert into outbox (job, queue, payload, state, due_at, run_at, parked_as)
     values ('compare', 'urgent', '{}', 'parked', $1, $1, gen_random_uuid())`,
    [app.db.now],
  );

  const prune = async () => {
    while (await pruneBatch(app.platform, 2));
  };
  const timeline = async () => {
    const head = new Client(app);
    await head.signIn({ email: school.head.email, userType: 'school' });
    return (await head.must('GET', `/issues/${id}`)).timeline.map(({ text }) => text);
  };
  const before = await timeline();
  const tables = [
    ...['mail_token', 'refresh_token', 'session', 'notification', 'told_once', 'hold'],
    ...['inbox_mail', 'delivery where issue_id is null', `outbox where state = 'parked'`],
    `delivery where issue_id = '${id}' and address is not null`,
  ];
  const counts = () => Promise.all(tables.map(count));
  const kept = () =>
    count(`delivery where issue_id = '${stillMissing.id}' and address is not null`);
  const [fresh, ofMissingChild] = [await counts(), await kept()];
  expect([...fresh, ofMissingChild]).not.toContain(0);
  await prune();
  expect(await counts()).toEqual(fresh);

  app.clock.advance(402 * 86_400);
  await Promise.all([prune(), prune()]);
  expect(await counts()).toEqual(tables.map(() => 0));
  expect(await kept()).toBe(ofMissingChild);
  const after = await timeline();
  expect(new Set(after)).toEqual(new Set(before));
  expect(after.length).toBe(before.length - 1);
});
