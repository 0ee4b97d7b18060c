import { signedInAdmin } from '#testing/admin';
import { MORNING } from '#testing/app';
import { freePort } from '#testing/ports';
import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { readFileSync } from 'node:fs';

const [apiPort, workerPort] = [await freePort(), await freePort()];
const app = useApp({ env: { METRICS_PORT: `${apiPort}`, WORKER_METRICS_PORT: `${workerPort}` } });
let head, pupil, parent;

beforeEach(async () => {
  app.clock.set(MORNING);
  await app.worker.start();
  await app.inbox.start();
  const school = await createSchool(app);
  ({ head } = school);
  ({ pupil, parent } = await school.addFamily());
  await parent.mark(pupil, 'present');
  await app.settled();
});

async function scrape(port) {
  // A stopped worker closes its connections, so none may be kept for later.
  const reply = await fetch(`http://127.0.0.1:${port}/metrics`, {
    headers: { connection: 'close' },
  });
  return reply.text();
}

async function sample(port, series) {
  const line = (await scrape(port)).split('\n').find((each) => each.startsWith(`${series} `));
  return Number(line?.split(' ').at(-1));
}

const delayedSince = async (staff) => (await staff.must('GET', '/monitoring')).delayedSince;

test('the API counts requests by route and its sockets, on a port of its own', async () => {
  const { socket } = await listen(app, parent.token);
  expect(await sample(apiPort, 'haazir_sockets')).toBe(1);
  socket.close();
  const text = await scrape(apiPort);
  expect(text).toContain(
    'haazir_http_request_duration_seconds_count{method="PUT",route="/api/v1/students/:id/attendance/:date",status="200"} 1',
  );
  expect(text).not.toContain(pupil.id);
  for (const path of ['/metrics', '/api/metrics', '/api/v1/metrics'])
    expect(await (await fetch(app.url + path)).text()).not.toContain('haazir_sockets');
});

test('with no worker, the metrics, the admin and that school alone see the delay', async () => {
  const [admin, other] = [await signedInAdmin(app), await createSchool(app)];
  await eventually(async () =>
    expect(await admin.must('GET', '/admin/health')).toMatchObject({ redisIsUp: true, workers: 1 }),
  );
  expect(await delayedSince(head)).toBeNull();
  await app.worker.stop();
  await head.mark(pupil, 'absent');
  app.clock.advance(120);

  expect(Date.parse(await delayedSince(head))).toBeLessThan(app.clock.now().getTime() - 119_000);
  expect(await delayedSince(other.head)).toBeNull();
  expect(await admin.must('GET', '/admin/health')).toMatchObject({ workers: 0 });
  expect(await sample(apiPort, 'haazir_queue_jobs{queue="urgent",state="due"}')).toBeGreaterThan(0);
  const age = await sample(apiPort, 'haazir_outbox_oldest_age_seconds{queue="urgent"}');
  expect(age).toBeGreaterThanOrEqual(120);

  await app.worker.start();
  await app.settled();
  expect(await delayedSince(head)).toBeNull();
  // The time that the mark waited for a worker is part of the alert's.
  expect(await sample(workerPort, 'haazir_mark_to_alert_seconds_bucket{le="60"}')).toBe(0);
  expect(await sample(workerPort, 'haazir_mark_to_alert_seconds_count')).toBeGreaterThan(0);
});

test('a mail server that is down shows as failed deliveries, and as a delay', async () => {
  const admin = await signedInAdmin(app);
  await app.settled();
  await app.inbox.stop();
  await head.mark(pupil, 'absent');
  await eventually(async () => {
    const { channels } = await admin.must('GET', '/admin/health');
    expect(channels.find(({ channel }) => channel === 'mail').failing).toBeGreaterThan(0);
  });
  const retried = 'haazir_deliveries_total{channel="mail",outcome="retried"}';
  expect(await sample(workerPort, retried)).toBeGreaterThan(0);
  app.clock.advance(31);
  expect(await delayedSince(head)).not.toBeNull();

  await app.inbox.start();
  await eventually(async () => {
    app.clock.advance(1);
    expect(await delayedSince(head)).toBeNull();
  });
});

test("a request's id follows it through the comparison to the mail, even in a batch", async () => {
  const other = await createSchool(app);
  const family = await other.addFamily();
  await family.parent.mark(family.pupil, 'present');
  await app.settled();
  await app.worker.stop();
  const path = ({ id }) => `/students/${id}/attendance/${app.today()}`;
  const replies = [
    await head.send('PUT', path(pupil), { status: 'absent' }),
    await other.head.send('PUT', path(family.pupil), { status: 'absent' }),
  ];
  await app.worker.start();
  await app.settled();

  for (const { headers } of replies) {
    const lines = app.logs.filter((line) => line.includes(headers.get('x-request-id')));
    const steps = lines.map((line) => JSON.parse(line)).map(({ job, msg }) => job ?? msg);
    expect(steps).toEqual(expect.arrayContaining(['request', 'compare', 'announce', 'alert-mail']));
  }
});

test('every metric in the example rules is one that is served', async () => {
  const served = (await scrape(apiPort)) + (await scrape(workerPort));
  const rules = readFileSync('deploy/prometheus/rules.yml', 'utf8');
  const used = [...rules.matchAll(/(haazir_\w+?)(_bucket|_count)?\b/g)].map(([, name]) => name);
  expect(used.length).toBeGreaterThan(5);
  expect(used.filter((name) => !served.includes(`# TYPE ${name} `))).toEqual([]);
});
