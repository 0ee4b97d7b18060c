import { randomUUID } from 'node:crypto';
import { ROUTES } from '#contracts/routes';
import { withoutBarred } from '#core/messages/delivery/barred-readers';
import { Delivery } from '#platform/entities/messages';
import { MORNING } from '#testing/app';
import { schoolWithGate } from '#testing/gate';
import { RULES } from '#testing/route-rules/rules';
import { newEmail } from '#testing/school';
import { sight, sighting, whereIs } from '#testing/sightings';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
const REFUSED = [403, 'A colleague must do this for this pupil'];
let gate, school, office, pupil, path, father, bar;

beforeEach(async () => {
  app.clock.set(MORNING);
  gate = await schoolWithGate(app);
  ({ school, office, pupil, path } = gate);
  father = await school.addStaff('office');
  bar = await gate.bar('Vikram Rao', { emails: [father.email] });
});

async function tryAll(attempts: [string, string, object?][]) {
  for (const [method, route, body] of attempts) {
    const reply = await father.send(method, route, body);
    expect([method, route, reply.status, reply.body.detail]).toEqual([method, route, ...REFUSED]);
  }
}

test('a barred member of staff can start a search, and cannot end it', async () => {
  const issue = await father.must('POST', `${path}/missing`, {});
  const release = { id: randomUUID(), studentId: pupil.id, to: gate.aunt.id };
  await tryAll([
    ['POST', '/sightings', { sightings: [sighting(pupil, 'seen')] }],
    ['POST', '/sightings', { sightings: [sighting(pupil, 'released', { to: gate.aunt.id })] }],
    ['POST', `/issues/${issue.id}/replies`, { answer: 'found' }],
    ['POST', `/issues/${issue.id}/replies`, { answer: 'at-home', saidBy: 'The guardian' }],
    ['PATCH', `/issues/${issue.id}`, { resolved: true }],
    ['PUT', `${path}/attendance/${app.today()}`, { status: 'present', endsSearch: true }],
    ['POST', `${path}/attendance/${app.today()}/corrections`, { status: 'late', reason: 'Came' }],
    [
      'PUT',
      `/classes/${pupil.classId}/registers/${app.today()}`,
      { marks: [{ studentId: pupil.id, status: 'present', endsSearch: true }] },
    ],
    ['POST', '/gate/office-releases', { ...release, reason: 'Fever', endsSearch: true }],
  ]);

  const other = await school.addPupil({ name: 'Bela Shah' });
  const sightings = [pupil, other].map((each) => sighting(each, 'seen', { byName: true }));
  expect(await father.must('POST', '/sightings', { sightings })).toMatchObject({ saved: 2 });
  expect((await whereIs(office, pupil)).state).toBe('missing');

  app.clock.advance(60);
  await sight(office, pupil, 'seen');
  expect((await whereIs(office, pupil)).state).toBe('at-school');
});

test('nor release the pupil, or change who may', async () => {
  const pass = await gate.parent.must('POST', `${path}/passes`, gate.asked());
  const seen = sighting(pupil, 'seen');
  await office.must('POST', '/sightings', { sightings: [seen] });
  await tryAll([
    ['POST', '/gate/releases', { id: randomUUID(), studentId: pupil.id, to: gate.aunt.id }],
    ['POST', `${path}/passes`, gate.asked({ date: '2026-07-23' })],
    ['POST', `/passes/${pass.id}/approve`],
    ['POST', `/sightings/${seen.id}/void`, { reason: 'A mistake' }],
    ['DELETE', `/bars/${bar.id}`],
    ['PATCH', `/bars/${bar.id}`, { emails: [] }],
    ['DELETE', `/bars/${bar.id}/photo`],
    ['PUT', `${path}/contacts`, { contacts: [{ id: pupil.contactId, name: 'Somebody' }] }],
    ['POST', `${path}/collectors`, { name: 'His friend' }],
    ['PATCH', `/collectors/${gate.aunt.id}`, { name: 'His friend' }],
    ['PATCH', `${path}/safety`, { wayHome: 'alone' }],
    ['DELETE', `/guardian-links/${gate.linkId}`],
  ]);
});

test('other pupils are as before, and the head can always correct a bar', async () => {
  const other = await school.addPupil({ name: 'Bela Shah' });
  await father.must('POST', `/students/${other.id}/missing`, {});
  app.clock.advance(60);
  await sight(father, other, 'seen');
  expect((await whereIs(office, other)).state).toBe('at-school');

  await office.must('PATCH', `/bars/${bar.id}`, { emails: [father.email, school.head.email] });
  await school.head.must('DELETE', `/bars/${bar.id}`);
  expect(await sight(father, pupil, 'seen')).toMatchObject({ saved: 1 });
});

/** The routes whose reply to that caller names the pupil. */
async function routesThatName(who, ids: Record<string, string>) {
  const naming = [];
  for (const key of Object.keys(ROUTES).filter((each) => each.startsWith('GET '))) {
    const route = key
      .slice(4)
      .replace(/([\w-]+)\/:id/, (_, kind) => `${kind}/${ids[kind] ?? randomUUID()}`)
      .replace(':date', app.today());
    const query = new URLSearchParams(RULES[key].query);
    if (query.has('q')) query.set('q', 'Asha');
    if (key.endsWith('export')) query.set('format', 'csv');
    const { status, body } = await who.get(`${route}?${query}`);
    expect([key, status < 500]).toEqual([key, true]);
    if (/Asha Rao|Meena Iyer|Dentist|Court order/.test(JSON.stringify(body) ?? ''))
      naming.push(key);
  }
  return naming.filter((key) => !key.startsWith('GET /demo/')).sort();
}

test('they read of the pupil only the name, and the lists of a class that they teach', async () => {
  const teacher = await school.addStaff('teacher', { classId: pupil.classId });
  await gate.approvedPass();
  await office.must('PATCH', `${path}/safety`, { custodyNote: 'Court order' });
  const leave = { from: '2026-08-10', to: '2026-08-10', reason: 'Dentist' };
  await gate.parent.must('POST', `${path}/leave-notes`, leave);
  const issue = await office.must('POST', `${path}/missing`, {});
  const muster = await office.must('POST', '/musters', { isDrill: true });
  await office.must('PATCH', `/bars/${bar.id}`, {
    emails: [father.email, teacher.email, gate.guard.email],
  });
  const ids = { students: pupil.id, classes: pupil.classId, issues: issue.id, musters: muster.id };

  expect((await routesThatName(office, ids)).length).toBeGreaterThan(20);
  expect(await routesThatName(father, ids)).toEqual(['GET /pupil-directory']);
  expect(await routesThatName(gate.guard, ids)).toEqual(['GET /pupil-directory']);
  expect(await routesThatName(teacher, ids)).toEqual([
    'GET /classes/:id/registers/:date',
    'GET /classes/:id/roll',
    'GET /pupil-directory',
  ]);
  expect((await father.must('GET', '/monitoring/picture')).counts.unaccounted).toBe(0);
  await tryAll([['GET', `/issues?studentId=${pupil.id}`]]);
  const form = new FormData();
  form.set('file', new Blob(['Name,Class,Section\nAsha Rao,5,A']), 'roster.csv');
  expect((await father.post('/roster/imports', form)).status).toBe(403);
});

test('they hear nothing of the pupil, and the head hears what only they would have', async () => {
  const teacher = await school.addStaff('teacher', { classId: pupil.classId });
  await office.must('PATCH', `/bars/${bar.id}`, { emails: [father.email, teacher.email] });
  const [barred, colleague] = [await listen(app, father.token), await listen(app, office.token)];
  await gate.approvedPass();
  await app.mailTo(school.head.email, /Asha Rao/);
  await teacher.must('POST', `${path}/missing`, {});
  await app.mailTo(school.head.email, /^Missing/);
  app.clock.advance(1800);
  await app.mailTo(office.email, /^Missing/);
  await eventually(() => expect(colleague.issues()).not.toEqual([]));

  // Another pupil's news comes after, so the barred adult's socket has had its chance.
  const other = await school.addPupil({ name: 'Bela Shah' });
  await office.must('POST', `/students/${other.id}/missing`, {});
  await eventually(() => expect(JSON.stringify(barred.issues())).toContain('Bela Shah'));
  expect(JSON.stringify(barred.issues())).not.toContain('Asha');
  const sent = await app.db.query(
    `select from delivery where account_id = any($1) and content::text like '%Asha%'`,
    [[father.id, teacher.id]],
  );
  expect(sent).toEqual([]);
});

test('what was queued before the bar is not sent, and a new email does not end the bar', async () => {
  await gate.parent.must('POST', `${path}/passes`, gate.asked());
  const queuedFor = (accountId) =>
    app.db.em.findOneOrFail(Delivery, { accountId, content: { type: 'pass-asked' } });
  const delivery = await queuedFor(office.id);
  expect(await withoutBarred(app.db, delivery)).toEqual(delivery.content);

  await school.head.must('PATCH', `/bars/${bar.id}`, { emails: [office.email] });
  await app.db.query('update account set email = $2 where id = $1', [office.id, newEmail()]);
  expect(await withoutBarred(app.db, delivery)).toBeNull();
  expect((await office.get(path)).status).toBe(403);
});
