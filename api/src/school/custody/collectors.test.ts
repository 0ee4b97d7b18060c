import { saveNotes } from '#core/school/custody/save-notes';
import { photoForm, picture } from '#testing/pictures';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';

const app = useApp();

/** Asha has a mother with an account and a father without, in a school that has a guard. */
async function family() {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  const father = await school.addContact(pupil.id, { position: 2 });
  const [office, guard] = [await school.addStaff('office'), await school.addStaff('guard')];
  const path = `/students/${pupil.id}`;
  const list = async (who = office) => (await who.must('GET', `${path}/collectors`)).collectors;
  return {
    ...{ school, pupil, parent, father, office, path, list },
    propose: async (fields) =>
      parent.post(`${path}/proposed-collectors`, photoForm(await picture(), fields)),
    approve: (seen, confirmed?) =>
      office.post(`/collectors/${seen.id}/approve`, { seen, confirmed }),
    waiting: async () =>
      (await office.must('GET', '/custody/waiting')).collectors.map(({ collector }) => collector),
    release: (to) =>
      guard.post('/sightings', {
        sightings: [{ id: crypto.randomUUID(), studentId: pupil.id, kind: 'released', to }],
      }),
  };
}

async function subjectsTo({ email }) {
  await app.settled();
  const sent = await app.db.query(
    `select content ->> 'type' as type from delivery where address = $1 and content ->> 'type' like 'collector-%'`,
    [email],
  );
  return sent.map(({ type }) => type).sort();
}

test('a proposed aunt collects only once the office approves, and the guardians are told', async () => {
  const { parent, father, office, propose, approve, waiting, release } = await family();
  const { id } = (await propose({ name: 'Meera Rao', relation: 'Aunt' })).body;
  await app.mailTo(office.email, /asks that Meera Rao may collect Asha Rao/);
  expect((await release(id)).status).toBe(400);

  const [seen] = await waiting();
  expect(seen).toMatchObject({ id, proposedBy: 'The parent', caution: null });
  expect([(await approve(seen)).status, (await approve(seen)).status]).toEqual([200, 200]);
  await app.mailTo(father.email, /Meera Rao may now collect Asha Rao/);
  expect(await subjectsTo(parent)).toEqual(['collector-approved']);
  expect(await waiting()).toEqual([]);
  expect((await release(id)).status).toBe(201);
});

test("a parent's change of name or photo needs approval again, of what the office really saw", async () => {
  const { parent, office, propose, approve, list, release } = await family();
  const { id } = (await propose({ name: 'Meera Rao' })).body;
  const changes = [
    () => parent.must('PATCH', `/collectors/${id}`, { name: 'Meera Sen' }),
    async () => parent.must('PUT', `/collectors/${id}/photo`, photoForm(await picture('red'))),
  ];
  for (const change of changes) {
    const [seen] = await list();
    await approve(seen);
    await parent.must('PATCH', `/collectors/${id}`, { name: seen.name });
    expect(await list(parent)).toMatchObject([{ status: 'approved' }]);
    await change();
    expect((await approve(seen)).body.code).toBe('changed-meanwhile');
    expect((await release(id)).status).toBe(400);
  }
  expect(await subjectsTo(office)).toHaveLength(3);
});

test("the office's own changes keep the approval", async () => {
  const { office, path, list } = await family();
  const { id } = await office.must('POST', `${path}/collectors`, { name: 'Ramu' });
  await office.must('PATCH', `/collectors/${id}`, { phone: '9811100011' });
  await office.must('PUT', `/collectors/${id}/photo`, photoForm(await picture()));
  expect(await list()).toMatchObject([{ name: 'Ramu', phone: '9811100011', status: 'approved' }]);
});

test('declining and removing tell the guardians, and erase the photo; withdrawing a request is quiet', async () => {
  const { parent, father, office, path, propose, list, release } = await family();
  const declined = (await propose({ name: 'Meera Rao' })).body;
  const [{ photoId }] = await list();
  await office.must('DELETE', `/collectors/${declined.id}`);
  expect((await office.get(`/photos/${photoId}`)).status).toBe(404);
  await parent.must('DELETE', `/collectors/${(await propose({ name: 'Sita' })).body.id}`);
  const { id } = await office.must('POST', `${path}/collectors`, { name: 'Ramu' });
  await parent.must('DELETE', `/collectors/${id}`);

  expect((await release(id)).status).toBe(400);
  expect(await subjectsTo(parent)).toEqual(['collector-approved', 'collector-declined']);
  await app.mailTo(father.email, /Ramu may no longer collect/);
  expect(await subjectsTo(father)).toHaveLength(3);
});

test("one who looks like a barred adult is flagged to the office, and the parent's replies are the usual", async () => {
  const { parent, office, path, propose, approve, waiting, list } = await family();
  await office.must('POST', `${path}/bars`, { name: 'Vikram Rao', phones: ['9811100022'] });
  const asked = [
    { name: 'vikram  rao' },
    { name: 'Ramu', phone: '9811100022' },
    { name: 'Wikram Rao' },
  ];
  for (const fields of asked) expect((await propose(fields)).status).toBe(201);
  const usual = { status: 'proposed', caution: null, isBarred: false };
  expect(await list(parent)).toMatchObject([usual, usual, usual]);

  const answers = {};
  for (const seen of await waiting()) {
    expect(seen.caution).toMatch(/Vikram Rao.*barred/);
    answers[seen.name] = [(await approve(seen)).body.code, (await approve(seen, true)).status];
  }
  expect(answers).toEqual({
    'vikram rao': ['barred', 409],
    Ramu: ['barred', 409],
    'Wikram Rao': ['unconfirmed', 200],
  });
  expect((await office.post(`${path}/collectors`, { name: 'Rao Vikram' })).body.code).toBe(
    'unconfirmed',
  );
});

test('a later bar brings an approved lookalike back before the office, once', async () => {
  const { office, path, approve, waiting } = await family();
  for (const name of ['Vikram', 'Meera Sen'])
    await office.must('POST', `${path}/collectors`, { name });
  app.clock.advance(60);
  await office.must('POST', `${path}/bars`, { name: 'Vikram Rao' });
  const doubted = await waiting();
  expect(doubted).toMatchObject([{ name: 'Vikram', status: 'approved' }]);
  await approve(doubted[0], true);
  expect(await waiting()).toEqual([]);
});

test('a pupil has six at most, however many ask at once, and no name twice', async () => {
  const { office, path, propose, list } = await family();
  await propose({ name: 'Meera Rao' });
  expect((await propose({ name: 'MEERA RAO' })).body.errors).toMatchObject([{ field: 'name' }]);
  const add = (name) => office.post(`${path}/collectors`, { name });
  const replies = await Promise.all([...'ABCDEFGH'].map(add));
  expect(replies.filter(({ status }) => status === 409)).toHaveLength(3);
  expect(await list()).toHaveLength(6);
});

test('a proposal is saved whole or not at all', async () => {
  const { parent, path, propose, list } = await family();
  const replies = [
    await propose({ name: ' ' }),
    await propose({ name: 'Meera', phone: '123' }),
    await parent.post(`${path}/proposed-collectors`, photoForm('text', { name: 'Meera' })),
    await parent.post(`${path}/proposed-collectors`, { name: 'Meera' }),
  ];
  expect(replies.map(({ body }) => body.errors[0].field)).toEqual([
    'name',
    'phone',
    'file',
    'file',
  ]);
  expect(await list()).toEqual([]);
});

test('a school that uses none of this shows its parents nothing, even with a bar and a note', async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  const path = `/students/${pupil.id}`;
  await school.head.must('POST', `${path}/bars`, { name: 'Vikram Rao' });
  await school.head.must('PATCH', `${path}/safety`, { custodyNote: 'Court order' });
  const proposal = async () =>
    (
      await parent.post(
        `${path}/proposed-collectors`,
        photoForm(await picture(), { name: 'Meera' }),
      )
    ).status;
  expect(await parent.must('GET', `${path}/collectors`)).toEqual({
    inUse: false,
    guardians: [],
    collectors: [],
  });
  expect(await proposal()).toBe(403);

  await school.head.must('PUT', `${path}/photo`, photoForm(await picture()));
  expect(await proposal()).toBe(201);
  expect((await parent.must('GET', `${path}/collectors`)).guardians).toMatchObject([
    { isYou: true },
  ]);
});

describe('notes and the way home', () => {
  test('an imported custody note is unread until the office has read that very text', async () => {
    const { school, pupil, office, path } = await family();
    const imported = (custodyNote) =>
      app.db.transaction((tx) => saveNotes(tx, school.id, [{ studentId: pupil.id, custodyNote }]));
    const read = (note) => office.post(`${path}/custody-note/read`, { note });
    const unread = async () =>
      (await office.must('GET', '/custody/waiting')).notes.map(({ note }) => note);

    await office.must('PATCH', `${path}/safety`, { medicalNote: 'Asthma', custodyNote: 'Typed' });
    expect(await unread()).toEqual([]);
    expect(await imported('Mother only')).toEqual([pupil.id]);
    await office.must('PATCH', `${path}/safety`, { wayHome: 'met' });
    expect((await read('Typed')).status).toBe(409);
    expect(await unread()).toEqual(['Mother only']);

    await read('Mother only');
    expect([await imported('Mother only'), await imported(undefined)]).toEqual([[], []]);
    expect(await office.must('GET', `${path}/safety`)).toMatchObject({
      ...{ medicalNote: 'Asthma', custodyNote: 'Mother only' },
      ...{ wayHome: 'met', isUnread: false },
    });
    await office.must('PATCH', `${path}/safety`, { custodyNote: ' ', wayHome: '' });
    expect(await office.must('GET', `${path}/safety`)).toMatchObject({
      custodyNote: null,
      wayHome: null,
    });
  });

  test("a class's way home keeps the exceptions, and sends no guarded pupil home alone", async () => {
    const { school, pupil, office, path } = await family();
    const [rider, walker] = [
      await school.addPupil({ name: 'Bela' }),
      await school.addPupil({ name: 'Dev' }),
    ];
    const elsewhere = await school.addPupil({ classId: await school.addClass('6th', 'A') });
    const left = await school.addPupil({ lastDay: '2026-06-01' });
    await office.must('PATCH', `/students/${rider.id}/safety`, { wayHome: 'bus' });
    await office.must('POST', `${path}/bars`, { name: 'Vikram Rao' });
    const set = (body) => office.must('PUT', `/classes/${school.classId}/way-home`, body);
    const ways = () =>
      Promise.all(
        [pupil, rider, walker, elsewhere, left].map(
          async ({ id }) => (await office.must('GET', `/students/${id}/safety`)).wayHome,
        ),
      );

    expect(await set({ wayHome: 'alone' })).toEqual({ set: 1, passedOver: ['Asha Rao'] });
    expect(await ways()).toEqual([null, 'bus', 'alone', null, null]);
    expect(await set({ wayHome: 'met', replace: true })).toEqual({ set: 3, passedOver: [] });
    expect(await ways()).toEqual(['met', 'met', 'met', null, null]);
  });
});
