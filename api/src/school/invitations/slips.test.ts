import { Client } from '#testing/client';
import { createSchool, newPhone } from '#testing/school';
import { join, parentForm } from '#testing/sign-up';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head, pupil;

beforeEach(async () => {
  school = await createSchool(app);
  ({ head } = school);
  pupil = await school.addPupil();
});

const linksOf = async (parent) =>
  (await parent.must('GET', '/children')).items.map(({ link }) => link);

describe('a printed slip', () => {
  const BORN = '2016-02-29';
  const print = async (whom = { studentId: pupil.id }) =>
    (await head.must('POST', '/guardian-invitations/slips', whom)).items[0]?.code;
  const use = async (parent, invitationToken, dateOfBirth?) =>
    (
      await parent.must(
        'POST',
        '/children',
        parentForm(school.id, { invitationToken, dateOfBirth }),
      )
    ).link;
  const isValid = async (token) =>
    (await new Client(app).post('/auth/invitation', { token })).status === 200;
  const someone = async () => (await school.addFamily({ name: 'Ira Sen' })).parent;

  beforeEach(() => head.must('PATCH', `/students/${pupil.id}`, { dateOfBirth: BORN }));

  test('alone makes a request, and is still good for the family, with the date of birth', async () => {
    const invitationToken = await print();
    const finder = await join(app, parentForm(school.id, { invitationToken }));
    expect(await linksOf(finder)).toEqual(['pending']);
    const parent = await join(app, parentForm(school.id, { invitationToken, dateOfBirth: BORN }));
    expect(await linksOf(parent)).toEqual(['active']);
  });

  test("takes three wrong tries in all, and an emergency contact's number is one", async () => {
    const [code, finder, phone] = [await print(), await someone(), newPhone()];
    const contacts = [
      { id: pupil.contactId, name: 'Mother' },
      { kind: 'emergency', phone },
    ];
    await head.must('PUT', `/students/${pupil.id}/contacts`, { contacts });
    await finder.must('PATCH', '/account', { phone });
    const tries = [];
    for (const born of [undefined, '2016-01-01', '2016-01-02', BORN])
      tries.push(await use(finder, code, born));
    expect(tries).toEqual(['pending', 'pending', 'pending', 'pending']);
    await app.settled();
    expect(await app.mails(head.email)).toHaveLength(1);
    expect(await use(finder, await print(), BORN)).toBe('active');
  });

  test('is voided by the office, and by making the slips again after a parent has joined', async () => {
    const lost = await print();
    expect(await head.must('GET', `/students/${pupil.id}/slip`)).toEqual({
      validUntil: '2026-08-21',
    });
    await head.must('DELETE', `/students/${pupil.id}/slip`);
    expect(await isValid(lost)).toBe(false);

    const unused = await print();
    const unlinked = async () => (await head.must('GET', '/unlinked-students')).items;
    expect(await unlinked()).toMatchObject([{ id: pupil.id, hasSlip: true, mailed: false }]);
    await join(app, parentForm(school.id, { email: pupil.email }));
    expect([await unlinked(), await isValid(unused)]).toEqual([[], true]);
    expect([await print({}), await isValid(unused)]).toEqual([undefined, false]);
  });
});
