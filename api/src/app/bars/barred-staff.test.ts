import { randomUUID } from 'node:crypto';
import { MORNING } from '#testing/app';
import { schoolWithGate } from '#testing/gate';
import { sight, sighting, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';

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
