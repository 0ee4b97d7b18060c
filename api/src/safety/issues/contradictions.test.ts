import { MORNING } from '#testing/app';
import { Client } from '#testing/client';
import { createSchool } from '#testing/school';
import { mailedToken } from '#testing/sign-up';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head, pupil, mother, father, id, token;

/** The mother has an account. The father answers by his link, or on the phone. */
beforeEach(async () => {
  // A job that the last test left running could deadlock with the deletion.
  await app.settled();
  app.clock.set(MORNING);
  await app.db.query('delete from issue');
  school = await createSchool(app, { week: { days: [0], offs: [] } });
  ({ head } = school);
  ({ pupil, parent: mother } = await school.addFamily());
  father = await school.addContact(pupil.id, { position: 2 });
  await app.db.query(`update contact set name = 'Vikram Rao' where id = $1`, [father.contactId]);
  await head.mark(pupil, 'absent');
  [{ id }] = await head.issuesOf(pupil);
  app.clock.advance(300);
  token = await mailedToken(app, father.email, /absent without word/);
});

const reply = (who, answer, more = {}) =>
  who.must('POST', `/issues/${id}/replies`, { answer, ...more });
const resolve = (who, resolved = true, more = {}) =>
  who.must('PATCH', `/issues/${id}`, { resolved, ...more });
const byLink = (answer) => new Client(app).must('POST', '/reply-links/answer', { token, answer });
const issue = async () => (await head.issuesOf(pupil))[0];
const allClears = async () =>
  (await app.mails(mother.email)).filter(({ subject }) => subject.startsWith('All clear'));
const MISSING = { kind: 'missing', accountedFor: false, parentStatus: 'present' };
const saidBy = 'Vikram Rao';

describe.each([
  ['answered "left for school"', () => reply(mother, 'left-for-school')],
  ['marked the child present', () => mother.mark(pupil, 'present').then(() => app.settled())],
])('after the mother has %s', (_name, raise) => {
  test.each([
    ['by his link', () => byLink('at-home')],
    ['on the phone', () => reply(head, 'at-home', { saidBy })],
    ['by resolving last', () => resolve(head).then(() => resolve(head, true, { saidBy }))],
  ])("the father's word %s ends nothing, and she is told of it", async (_how, contradict) => {
    await raise();
    await contradict();
    expect(await issue()).toMatchObject({
      ...MISSING,
      dispute: { safe: ['Vikram Rao'], worried: ['The parent'] },
    });
    expect(await allClears()).toEqual([]);
    const texts = (await app.mails(mother.email)).map(({ text }) => text);
    expect(texts.filter((text) => text.includes('Vikram Rao said that all is well'))).toHaveLength(
      1,
    );
  });
});

test('a second guardian who marked the child present must agree too', async () => {
  const { parent: other, linkId } = await school.addFamily({ name: 'Bela Sen' });
  await app.db.query('update guardian_link set student_id = $2, contact_id = $3 where id = $1', [
    linkId,
    pupil.id,
    father.contactId,
  ]);
  for (const guardian of [mother, other]) {
    await guardian.mark(pupil, 'present');
    app.clock.advance(1);
  }
  expect(await reply(mother, 'at-home')).toMatchObject(MISSING);
  expect(await reply(other, 'at-home')).toMatchObject({ accountedFor: true });
});

describe('a dispute', () => {
  beforeEach(() => reply(mother, 'left-for-school').then(() => byLink('at-home')));

  test.each([
    ['the mother', () => reply(mother, 'at-home'), 'The parent said: “I know where'],
    ['her phone call', () => reply(head, 'at-home', { saidBy: 'the guardian' }), 'by phone'],
    ['the school', () => resolve(head), 'The head agreed with Vikram Rao that Asha Rao is safe.'],
    ['finding the child', () => reply(head, 'found'), '“Asha Rao is here”'],
  ])('is ended by %s', async (_name, agree, said) => {
    await agree();
    expect(await issue()).toMatchObject({ accountedFor: true, dispute: null });
    expect(await allClears()).toMatchObject([{ text: expect.stringContaining(said) }]);
  });

  test('outlasts the same word said again, and that of an unknown caller', async () => {
    await byLink('at-home');
    await reply(head, 'at-home', { saidBy: 'A neighbour' });
    expect(await issue()).toMatchObject(MISSING);
  });

  test('is over when the father takes his word back, and then both must agree', async () => {
    expect(await byLink('left-for-school')).toMatchObject({ dispute: null, accountedFor: false });
    expect(await reply(mother, 'at-home')).toMatchObject(MISSING);
    expect(await byLink('at-home')).toMatchObject({ accountedFor: true });
  });
});

test('a guardian who marks the child present again takes back her word that all is well', async () => {
  await mother.mark(pupil, 'present');
  await app.settled();
  await byLink('left-for-school');
  expect((await reply(mother, 'at-home')).dispute).toMatchObject({ safe: ['The parent'] });
  await mother.mark(pupil, 'present');
  expect(await issue()).toMatchObject({ ...MISSING, dispute: null });
  await byLink('at-home');
  expect(await issue()).toMatchObject(MISSING);
  expect(await allClears()).toEqual([]);
});

describe('taking an answer back', () => {
  beforeEach(() => reply(mother, 'left-for-school').then(() => app.settled()));
  const sorts = async () =>
    (await app.mails(mother.email)).map(({ subject }) => subject.split(':')[0]).slice(0, 2);

  test('"is here" restores the mark and the search, once', async () => {
    expect((await reply(head, 'found')).answers).toEqual(['not-here']);
    await app.settled();
    expect((await mother.post(`/issues/${id}/replies`, { answer: 'not-here' })).status).toBe(403);
    await reply(head, 'not-here');
    await reply(head, 'not-here');
    expect(await issue()).toMatchObject({ ...MISSING, schoolStatus: 'absent' });
    expect(await sorts()).toEqual(['Missing', 'All clear']);
  });

  test('is no way to change the mark of a day that is over', async () => {
    await reply(head, 'found');
    app.clock.advance(86_400);
    expect((await issue()).answers).toEqual([]);
    expect((await head.post(`/issues/${id}/replies`, { answer: 'not-here' })).status).toBe(409);
  });

  test('a flag that ended the search starts it again', async () => {
    await resolve(head);
    expect(await resolve(mother)).toMatchObject({ accountedFor: true });
    await app.settled();
    expect(await resolve(mother, false)).toMatchObject({ ...MISSING, schoolResolved: true });
    await app.settled();
    expect(await sorts()).toEqual(['Missing', 'All clear']);
  });

  test('works after midnight, for an answer given after midnight', async () => {
    app.clock.set('2026-07-23T00:30:00+05:30');
    await reply(mother, 'at-home');
    expect(await reply(mother, 'left-for-school')).toMatchObject(MISSING);
  });
});
