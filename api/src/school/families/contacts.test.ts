import { Client } from '#testing/client';
import { createSchool, newEmail } from '#testing/school';
import { join, mailedToken, parentForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
});

const contactsOf = async ({ id }) => (await head.must('GET', `/students/${id}/contacts`)).items;
const save = ({ id }, contacts) => head.put(`/students/${id}/contacts`, { contacts });
const childrenOf = async (parent) => (await parent.must('GET', '/children')).items;
const slips = async (whom = {}) =>
  (await head.must('POST', '/guardian-invitations/slips', whom)).items;
const claim = (schoolId, more) => ({
  schoolId,
  childName: 'Asha',
  childClass: '5th',
  childSection: 'A',
  ...more,
});

describe('contacts', () => {
  test('keep their calling order, and emergency ones are not guardians', async () => {
    const { pupil, parent } = await school.addFamily();
    const [first] = await contactsOf(pupil);
    await save(pupil, [
      { name: 'Aunt', phone: '9000000001', kind: 'emergency' },
      { name: 'Father', phone: '9000000002' },
      { ...first, phone: '9000000003' },
    ]);
    expect(await contactsOf(pupil)).toMatchObject([
      { name: 'Aunt' },
      { name: 'Father' },
      { phone: '9000000003', linked: true },
    ]);
    expect(
      (await head.must('GET', '/students')).items[0].guardians.map(({ name }) => name),
    ).toEqual(['Father', 'The guardian']);
    expect(await childrenOf(parent)).toHaveLength(1);
  });

  test.each([
    ['removing one', () => []],
    ['changing its address', (contact) => [{ ...contact, email: newEmail() }]],
    ['making it an emergency contact', (contact) => [{ ...contact, kind: 'emergency' }]],
  ])('%s ends its link', async (_name, change) => {
    const { pupil, parent } = await school.addFamily();
    await save(pupil, change((await contactsOf(pupil))[0]));
    expect((await parent.get(`/students/${pupil.id}`)).status).toBe(404);
    await app.mailTo(parent.email, /ended your link/);
  });

  test('siblings share one, and a bad list saves nothing', async () => {
    const [asha, bela] = [
      await school.addPupil({ email: false }),
      await school.addPupil({ name: 'Bela', email: false }),
    ];
    for (const pupil of [asha, bela]) await save(pupil, [{ name: 'Mother', phone: '9000000001' }]);
    const before = await contactsOf(asha);
    expect(before).toMatchObject([{ siblings: ['Bela'] }]);

    const stranger = (await school.addPupil()).contactId;
    expect((await save(asha, [{ name: 'New' }, { id: stranger, name: 'X' }])).status).toBe(404);
    expect((await save(asha, [{ name: 'New', phone: '12' }])).body.errors).toMatchObject([
      { field: 'contacts.0.phone' },
    ]);
    expect(await contactsOf(asha)).toEqual(before);
  });
});

describe('invitations', () => {
  test('go by mail to guardians with no link, once a day, and link whoever uses them', async () => {
    const pupil = await school.addPupil();
    await school.addFamily({ name: 'Bela' });
    await school.addPupil({ name: 'Chand', email: false });
    const invite = () => head.must('POST', '/guardian-invitations', { classId: school.classId });
    expect(await invite()).toEqual({ sent: 1, alreadyLinked: 1, noAddress: 1, recentlyInvited: 0 });
    expect(await invite()).toMatchObject({ sent: 0, recentlyInvited: 1 });

    const invitationToken = await mailedToken(app, pupil.email, /invites you/);
    const parent = await join(app, parentForm(school.id, { invitationToken, childName: 'Bela' }));
    expect(await childrenOf(parent)).toMatchObject([{ id: pupil.id, link: 'active' }]);
    await app.mailTo(pupil.email, /can now see/);
    expect(
      (await new Client(app).post('/auth/register', parentForm(school.id, { invitationToken })))
        .status,
    ).toBe(422);
  });

  test('a slip works once and until reprinted, and brings alerts to a family with only a phone', async () => {
    const pupil = await school.addPupil({ email: null });
    await school.addFamily({ name: 'Bela' });
    const [lost] = await slips();
    const [slip, another] = await slips();
    expect([slip.studentName, another]).toEqual(['Asha Rao', undefined]);
    expect((await new Client(app).post('/auth/invitation', { token: lost.code })).status).toBe(422);

    const [{ phone }] = await contactsOf(pupil);
    const forms = [0, 1].map(() =>
      parentForm(school.id, { phone, invitationToken: slip.code.toUpperCase() }),
    );
    await new Client(app).must('POST', '/auth/register', forms[1]);
    const parent = await join(app, forms[0]);
    await new Client(app).must('POST', '/auth/confirm-email', {
      token: await mailedToken(app, forms[1].email, /Confirm/),
    });
    expect((await head.must('GET', '/guardian-links')).items.map(({ status }) => status)).toEqual([
      'pending',
      'active',
      'active',
    ]);
    expect(await contactsOf(pupil)).toMatchObject([{ phone, linked: true }]);

    await parent.mark(pupil, 'present');
    await head.mark(pupil, 'absent');
    await app.mailTo(parent.email, /Missing/);
  });

  test('bring an eleventh contact, after which the list can be saved but not grow', async () => {
    const pupil = await school.addPupil({ email: null });
    const eleven = Array.from({ length: 11 }, (_, n) => ({ name: `Aunt ${n}` }));
    expect((await save(pupil, eleven)).body.errors).toEqual([
      { field: 'contacts', message: 'must hold at most 10 contacts' },
    ]);
    await save(pupil, eleven.slice(1));
    const [{ code }] = await slips();
    await join(app, parentForm(school.id, { invitationToken: code }));
    const [{ id }] = (await head.must('GET', '/guardian-links')).items;
    await head.must('POST', `/guardian-links/${id}/approve`);

    const contacts = (await contactsOf(pupil)).toReversed();
    expect((await save(pupil, [...contacts, { name: 'Uncle' }])).status).toBe(400);
    expect((await save(pupil, contacts)).status).toBe(200);
    expect((await contactsOf(pupil)).map(({ linked }) => linked)).toEqual([
      true,
      ...Array(10).fill(false),
    ]);
  });

  test('die with their contact, and wait for the school to be approved', async () => {
    const pupil = await school.addPupil();
    await head.must('POST', '/guardian-invitations', {});
    const token = await mailedToken(app, pupil.email, /invites you/);
    const [{ code }] = await slips();
    await save(pupil, []);
    for (const each of [token, code]) {
      expect((await new Client(app).post('/auth/invitation', { token: each })).status).toBe(422);
    }
    const waiting = await createSchool(app, { approvedAt: null });
    expect((await waiting.head.post('/guardian-invitations', {})).body.code).toBe('not-approved');
  });
});

test('one parent has children in two schools, each with their own figure', async () => {
  const { pupil: first, parent } = await school.addFamily({ name: 'Ira Rao' });
  const other = await createSchool(app, { name: 'Second School' });
  const second = await other.addPupil({ email: parent.email });
  expect(await parent.must('POST', '/children', claim(other.id))).toMatchObject({
    id: second.id,
    link: 'active',
  });
  expect((await parent.post('/children', claim(other.id))).status).toBe(409);

  for (let day = 10; day < 20; day++) {
    await head.mark(first, day < 19 ? 'present' : 'absent', `2026-07-${day}`);
    await other.head.mark(second, day < 17 ? 'present' : 'absent', `2026-07-${day}`);
  }
  await app.settled();
  const figures = [];
  for (const { id, name } of await childrenOf(parent))
    figures.push([name, (await parent.must('GET', `/students/${id}`)).year.percent]);
  expect(figures).toEqual([
    ['Ira Rao', 90],
    ['Asha Rao', 70],
  ]);
});

test('a child added without proof waits, and an invitation answers the request', async () => {
  const { parent } = await school.addFamily({ name: 'Ira Rao' });
  const pupil = await school.addPupil();
  expect(await parent.must('POST', '/children', claim(school.id))).toMatchObject({
    id: null,
    link: 'pending',
  });
  expect((await parent.post('/children', claim(school.id))).status).toBe(409);
  const [{ code }] = await slips({ studentId: pupil.id });
  await parent.must('PATCH', '/account', { phone: (await contactsOf(pupil))[0].phone });
  await parent.must('POST', '/children', claim(school.id, { invitationToken: code }));
  expect((await childrenOf(parent)).map(({ link }) => link)).toEqual(['active', 'active']);
});
