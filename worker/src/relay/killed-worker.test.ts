import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { lockClasses } from '#core/school/roster/lock-classes';

// A worker of its own process runs on the real clock, so the school is put where it is about noon.
const app = useApp();
const offset = 12 - new Date().getUTCHours();
const timeZone = `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`;

test('a worker killed in the middle of a step loses no alert, and repeats none', async () => {
  await app.worker.stop();
  app.clock.reset();
  const child = spawn(process.execPath, ['dist/cli/main.js', 'worker'], {
    env: app.variables,
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  try {
    const school = await createSchool(app, { timeZone });
    const { head } = school;
    const { pupil, parent } = await school.addFamily();
    const { today } = await head.must('GET', '/school');
    await parent.mark(pupil, 'present', today);
    await head.mark(pupil, 'absent', today);
    await app.settled();

    await app.db.transaction(async (holder) => {
      await lockClasses(holder, [school.classId]);
      // Five minutes pass for this issue, and its step gets as far as the class's lock.
      await app.db.query(`update issue set kind_since = kind_since - interval '5 minutes'`);
      await app.db.query(
        `update outbox set run_at = now(), due_at = now() where job = 'ladder-step'`,
      );
      await eventually(async () =>
        expect(
          await app.db.query(
            `select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`,
          ),
        ).toHaveLength(1),
      );
      child.kill('SIGKILL');
      await exited;
    });
    expect(await app.mails(parent.email)).toHaveLength(1);

    await app.worker.start();
    await app.settled();
    expect(await app.mails(parent.email)).toHaveLength(2);
  } finally {
    child.kill('SIGKILL');
  }
});
