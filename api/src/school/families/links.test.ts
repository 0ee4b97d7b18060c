import { Client } from '#testing/client';
import { createSchool, newPhone } from '#testing/school';
import { join, parentForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
let school, head, pupil;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  pupil = await school.addPupil();
});

const joinAs = (change) => join(app, parentForm(school.id, change));
const childrenOf = async (parent) => (await parent.must('GET', '/children')).items;
const requests = async () => (await head.must('GET', '/guardian-links?status=pending')).items;

test.each(['Asha Rao', 'asha', 'RAO'])(
  'a guardian on the roster who types "%s" is linked on confirming',
  async (childName) => {
    const other = await school.addContact(pupil.id, { position: 2 });
    const parent = await joinAs({ childName, childSection: 'a', email: pupil.email });
    expect(await childrenOf(parent)).toMatchObject([
      { id: pupil.id, name: 'Asha Rao', link: 'active' },
    ]);
    await app.mailTo(other.email, /A New Parent can now see the attendance of Asha Rao/);
    expect(await requests()).toEqual([]);
  },
);

test('a shorter form of a long name is found, and its middle word alone is not', async () => {
  const { id, email } = await school.addPupil({ name: 'Kabir Kumar Singh' });
  const form = parentForm(school.id, { childName: 'Kumar' });
  expect((await new Client(app).post('/auth/register', form)).status).toBe(422);
  expect(await childrenOf(await joinAs({ childName: 'Kabir Kumar', email }))).toMatchObject([
    { id, link: 'active' },
  ]);
});

test('anyone else waits for the school, which is told, and is then told in turn', async () => {
  const parent = await joinAs({ childName: 'asha' });
  expect(await childrenOf(parent)).toMatchObject([{ id: null, name: 'asha', link: 'pending' }]);
  await app.mailTo(head.email, /A New Parent asks to be linked to asha \(5th-A\)/);

  const [request] = await requests();
  expect(request).toMatchObject({
    parent: { email: parent.email },
    candidates: [{ id: pupil.id }],
  });
  await head.must('POST', `/guardian-links/${request.id}/approve`);
  expect(await childrenOf(parent)).toMatchObject([{ id: pupil.id, link: 'active' }]);
  await app.mailTo(parent.email, /approved your link to Asha Rao/);
  await app.mailTo(pupil.email, /can now see/);
  expect((await head.post(`/guardian-links/${request.id}/approve`)).status).toBe(409);

  await parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  await app.mailTo(parent.email, /Missing/);
});

test("an emergency contact's address, or another pupil's guardian's, is not enough", async () => {
  const emergency = await school.addContact(pupil.id, { kind: 'emergency', position: 2 });
  const neighbour = await school.addPupil({ name: 'Bela Sen' });
  for (const { email } of [emergency, neighbour]) {
    expect(await childrenOf(await joinAs({ email }))).toMatchObject([{ link: 'pending' }]);
  }
});

test("an unconfirmed sign-up with a guardian's address links nothing and bothers nobody", async () => {
  await new Client(app).must(
    'POST',
    '/auth/register',
    parentForm(school.id, { email: pupil.email }),
  );
  await app.settled();
  expect((await head.must('GET', '/guardian-links')).items).toEqual([]);
  expect(await app.mails(head.email)).toEqual([]);
});

test('of two pupils with one name, the address picks, or else the school', async () => {
  const namesake = await school.addPupil();
  expect(await childrenOf(await joinAs({ email: namesake.email }))).toMatchObject([
    { id: namesake.id },
  ]);

  const parent = await joinAs();
  const [{ id, candidates }] = await requests();
  expect(candidates).toHaveLength(2);
  const approve = (body) => head.post(`/guardian-links/${id}/approve`, body);
  expect((await approve({})).body).toMatchObject({ status: 400, errors: [{ field: 'studentId' }] });
  expect((await approve({ studentId: (await school.addPupil({ name: 'Bela' })).id })).status).toBe(
    422,
  );
  await approve({ studentId: pupil.id });
  expect(await childrenOf(parent)).toMatchObject([{ id: pupil.id }]);
});

test('a declined parent learns no more than they typed', async () => {
  const parent = await joinAs({ childName: 'Asha' });
  await head.must('DELETE', `/guardian-links/${(await requests())[0].id}`);
  expect((await app.mailTo(parent.email, /declined/)).text).not.toContain('Rao');
  expect(await childrenOf(parent)).toEqual([]);
});

test('ending a link ends access and alerts, the all-clear included', async () => {
  const { pupil: child, parent, linkId } = await school.addFamily();
  await parent.mark(child, 'present');
  await head.mark(child, 'absent');
  await app.settled();
  await head.must('DELETE', `/guardian-links/${linkId}`);
  expect((await parent.get(`/students/${child.id}`)).status).toBe(404);

  await head.correct(child, 'late');
  await app.settled();
  expect((await app.mails(parent.email)).map((mail) => mail.subject)).toEqual([
    'Neem Tree School ended your link to Asha Rao',
    expect.stringMatching(/^Missing/),
  ]);
});

test('of two parents who share a phone, ending the link of one leaves the other their alerts', async () => {
  const phone = newPhone();
  await head.must('PUT', `/students/${pupil.id}/contacts`, {
    contacts: [{ kind: 'guardian', name: 'Home', phone }],
  });
  const approved = async () => {
    const parent = await joinAs({ phone });
    const [{ id }] = await requests();
    await head.must('POST', `/guardian-links/${id}/approve`);
    return { parent, id };
  };
  const [leaves, stays] = [await approved(), await approved()];
  await head.must('DELETE', `/guardian-links/${leaves.id}`);

  await stays.parent.mark(pupil, 'present');
  await head.mark(pupil, 'absent');
  await app.settled();
  const isAlerted = async ({ parent }) =>
    (await app.mails(parent.email)).some(({ subject }) => subject.startsWith('Missing'));
  expect([await isAlerted(leaves), await isAlerted(stays)]).toEqual([false, true]);
});

test.each([{ childName: 'Nobody' }, { childSection: 'B' }, { childClass: '6th' }])(
  '%j finds no student',
  async (change) => {
    const form = parentForm(school.id, change);
    expect((await new Client(app).post('/auth/register', form)).body).toMatchObject({
      status: 422,
      detail: `Student "${form.childName}" not found in the selected school/class/section. Please verify the information or contact the school.`,
    });
    expect(await app.db.query('select from account where email = $1', [form.email])).toEqual([]);
  },
);

test('guessing at names is cut short, but not for a family that the school knows', async () => {
  const guess = async () =>
    (await new Client(app).post('/auth/register', parentForm(school.id, { childName: 'Guess' })))
      .status;
  for (let i = 0; i < 20; i++) expect(await guess()).toBe(422);
  await eventually(async () => expect(await guess()).toBe(429));
  expect(await childrenOf(await joinAs({ email: pupil.email }))).toMatchObject([
    { link: 'active' },
  ]);
});
