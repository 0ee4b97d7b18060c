import type { Jobs } from '#contracts/operations/jobs';
import { count } from '../rig/database.js';
import { ownServers, type Rig } from '../rig/rig.js';
import { idOf, tokenOf } from '../seed/people.js';
import { within } from '../wait.js';

/** How many failures park a job that is itself at fault. */
const PARKED_AFTER = 6;

function asAdmin({ apiUrl, jwtSecret }: Rig, method: string, path: string): Promise<Response> {
  const headers = { authorization: `Bearer ${tokenOf(jwtSecret, 'admin', 0)}` };
  return fetch(`${apiUrl}/api/v1/admin${path}`, { method, headers });
}

async function readJobs(rig: Rig): Promise<Jobs> {
  return (await (await asAdmin(rig, 'GET', '/jobs')).json()) as Jobs;
}

/** For as long as it would take to park any other job. */
export async function stopMail(rig: Rig): Promise<undefined> {
  const { sink } = ownServers(rig);
  await sink.stop();
  const outlasted = await within(
    120,
    async () => (await count(rig.db, 'outbox where failures >= $1', [PARKED_AFTER])) > 0,
  );
  const { queues, parked } = await readJobs(rig);
  const failing = queues.find(({ name }) => name === 'alert-mail')?.failing ?? 0;
  rig.report.check(
    'Mail waits, visibly, and is not parked',
    outlasted && failing > 0 && parked.length === 0,
    `${failing} mails being tried again, ${parked.length} parked`,
  );
  await sink.start();
}

/** A comparison, since those are run in batches with the healthy ones. */
export async function poisonJob(rig: Rig): Promise<undefined> {
  const { db, report } = rig;
  const [row] = await db.query<{ id: string }>(
    `insert into outbox (school_id, job, queue, payload, due_at, run_at)
     values ($1, 'compare', 'urgent', '{"classId": "no such class", "date": "2020-01-01"}', now(), now())
     returning id`,
    [idOf('school', 0)],
  );
  const from = Date.now();
  await within(120, async () => (await readJobs(rig)).parked.length > 0, 500);
  const { parked } = await readJobs(rig);
  const [job] = parked;
  report.check(
    'It is parked, and the admin sees why',
    parked.length === 1 && Boolean(job?.lastError),
    `after ${Math.round((Date.now() - from) / 1000)} s: ${job?.lastError ?? 'not parked'}`,
  );

  const raised = await count(db, 'issue where kind_since > $1', [new Date(from)]);
  const heldUp = await count(db, 'outbox where id <> $1 and failures > 0', [row?.id]);
  report.check(
    'It blocked nothing',
    raised > 0 && heldUp === 0,
    `${raised} issues raised meanwhile, ${heldUp} other jobs failing`,
  );

  // With its cause mended, the retry must clear it.
  await db.query('update outbox set payload = payload || $2 where id = $1', [
    row?.id,
    { classId: idOf('class', 0) },
  ]);
  const { status } = await asAdmin(rig, 'POST', `/jobs/${job?.id ?? 'none'}/retry`);
  report.check('The admin can retry it', status === 200, `${status}`);
}
