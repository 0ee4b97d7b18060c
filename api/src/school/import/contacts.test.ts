import { useApp } from '#testing/use-app';
import { note, openOffice } from '../../files/testing/office.js';

const app = useApp({ env: { PRIVATE_INBOX: 'false' } });
let office;
beforeEach(async () => {
  office = await openOffice(app);
});

const fileOf = (...rows: string[]) => ['Name,Class,Guardian,Mobile,Email', ...rows].join('\n');
const RAM = { name: 'Ram', phone: '9000000001', email: 'ram@example.com' };
const child = (name: string, { email = RAM.email, guardian = 'Ram' } = {}) =>
  `${name},5-A,${guardian},${RAM.phone},${email}`;
const guardians = async () => (await office.pupils()).map((pupil) => pupil.guardians);

test('siblings share one guardian, also when they come in different files', async () => {
  await office.load(fileOf(child('Asha'), child('Ravi')));
  await office.load(fileOf(child('Meena', { email: '' })));
  expect(await guardians()).toEqual([[RAM], [RAM], [RAM]]);
  expect(await office.contacts()).toEqual([RAM]);
});

test('a common name or a borrowed phone does not join two families', async () => {
  await office.load(
    fileOf(child('Asha'), 'Meena,5-A,Ram,,', child('Ravi', { guardian: 'Gopal', email: '' })),
  );
  expect((await guardians()).map(([{ email }]) => email)).toEqual([RAM.email, null, null]);
});

test('a pupil with only a phone is accepted, and counted as unreachable while SMS is off', async () => {
  const { preview } = await office.load(fileOf('Asha,LKG-A,,9000000001,', 'Ravi,5-A,,9000000001,'));
  expect(await guardians()).toEqual(Array(2).fill([{ name: null, phone: RAM.phone, email: null }]));
  expect(preview).toMatchObject({ unreachable: [{ row: 2 }, { row: 3 }], unreachableFamilies: 1 });
});

test('a new address is shown, with the sibling who is not in the file', async () => {
  await office.load(fileOf(child('Asha'), child('Ravi')));
  const { preview } = await office.load(fileOf(child('Asha', { email: 'new@example.com' })));
  expect(preview.addressChanges).toMatchObject([
    { guardian: 'Ram', kind: 'email', from: RAM.email, to: 'new@example.com', endsAccess: false },
  ]);
  expect(preview.addressChanges[0].pupils.map(({ name }) => name).sort()).toEqual(['Asha', 'Ravi']);
  expect(await office.contacts()).toEqual([{ ...RAM, email: 'new@example.com' }]);
});

test('siblings whose rows disagree each get what their own row says', async () => {
  await office.load(fileOf(child('Asha'), child('Ravi')));
  const file = fileOf(child('Asha', { email: 'new@example.com' }), child('Ravi'));
  expect(await office.load(file)).toMatchObject({
    updated: 1,
    warnings: [note(2, null, 'shared with row 3')],
  });
  expect(await guardians()).toEqual([[{ ...RAM, email: 'new@example.com' }], [RAM]]);
  expect(await office.load(file)).toMatchObject({ unchanged: 2, warnings: [] });
});

test("siblings' rows may spell a guardian differently, and a correction in both counts", async () => {
  const spelt = (first: string, second: string) =>
    fileOf(child('Asha', { guardian: first }), child('Ravi', { guardian: second }));
  await office.load(spelt('Ram Roa', 'Mr Ram'));
  expect(await office.load(spelt('Ram Roa', 'Mr Ram'))).toMatchObject({ unchanged: 2 });
  await office.load(spelt('Ram Rao', 'Ram Rao'));
  expect(await office.contacts()).toEqual([{ ...RAM, name: 'Ram Rao' }]);
});

test('another person is added after the first, who stays', async () => {
  await office.load(fileOf(child('Asha')));
  await office.load(fileOf('Asha,5-A,Sita,9000000002,'));
  expect(await guardians()).toEqual([[RAM, { name: 'Sita', phone: '9000000002', email: null }]]);
});

test("a new phone keeps a parent's access, and a new email ends it", async () => {
  const { pupil, parent } = await office.addFamily();
  const status = async () => (await parent.get(`/students/${pupil.id}`)).status;
  await office.load(fileOf(child(pupil.name, { guardian: 'The guardian', email: pupil.email })));
  expect(await status()).toBe(200);

  const file = fileOf(child(pupil.name, { guardian: 'The guardian' }));
  const { preview } = await office.load(file, { dryRun: true });
  expect([preview.addressChanges, await status()]).toMatchObject([[{ endsAccess: true }], 200]);
  await office.load(file);
  expect(await status()).toBe(404);
});

test.each([
  ['as they were', {}],
  ['with a new address', { email: 'new@example.com' }],
  ['under another name', { guardian: 'Sita' }],
])('a removed contact does not come back %s', async (_, change) => {
  await office.load(fileOf(child('Asha')));
  await app.db.query('update student_contact set removed_at = now() where school_id = $1', [
    office.id,
  ]);
  expect(await office.load(fileOf(child('Asha', change)))).toMatchObject({
    unchanged: 1,
    warnings: [note(2, null, 'The school removed')],
  });
  expect(await guardians()).toEqual([[]]);
});

test.each([
  ['changes', [child('Asha', { email: 'new@example.com' })], []],
  [
    'is replaced for one sibling',
    [child('Asha', { email: 'new@example.com' }), child('Ravi')],
    ['Ravi'],
  ],
  ['stays', [child('Asha').replace(RAM.phone, '9000000002')], ['Asha', 'Ravi']],
])('invitations follow an email that %s', async (_, rows, stillInvited) => {
  await office.load(fileOf(child('Asha'), child('Ravi')));
  await office.head.must('POST', '/guardian-invitations', { classId: office.classId });
  await office.head.must('POST', '/staff-invitations', {
    name: 'Ram',
    email: RAM.email,
    role: 'office',
  });
  await office.load(fileOf(...rows));
  const invited = await app.db.query(
    `select coalesce(role, s.name) as who from invitation i left join student s on s.id = student_id
     where i.school_id = $1 and email = $2 order by role desc, s.name`,
    [office.id, RAM.email],
  );
  expect(invited.map(({ who }) => who)).toEqual([...stillInvited, 'office']);
});

test('both numbers of one cell are kept, once each', async () => {
  const file =
    'Name,Class,Father,Father Mobile,Mother,Mother Mobile\nAsha,5-A,Ram,9000000001 / 9000000002 / 9000000003,Sita,9000000002';
  await office.load(file);
  expect(await office.load(file)).toMatchObject({ unchanged: 1, warnings: [] });
  expect(await guardians()).toMatchObject([
    [
      { name: 'Ram', phone: '9000000001' },
      { name: 'Sita', phone: '9000000002' },
      { name: null, phone: '9000000003' },
    ],
  ]);
});

test('an emergency contact is added once, follows a new number, and stays removed', async () => {
  const file = (phone: string) =>
    `Name,Class,Father,Mobile 1,Mobile 2,Emergency Contact Name,Emergency Contact No\nAsha,5-A,Ram,9000000001,9000000002,Gopal,${phone}`;
  const ties = () =>
    app.db.query(
      `select kind, name, phone from student_contact t join contact c on c.id = contact_id
       where t.school_id = $1 and removed_at is null order by position`,
      [office.id],
    );
  await office.load(file('9000000003'));
  expect(await office.load(file('9000000003'))).toMatchObject({ unchanged: 1, warnings: [] });
  await office.load(file('9000000004'));
  expect(await ties()).toEqual([
    { kind: 'guardian', name: 'Ram', phone: '9000000001' },
    { kind: 'guardian', name: null, phone: '9000000002' },
    { kind: 'emergency', name: 'Gopal', phone: '9000000004' },
  ]);
  await app.db.query(
    "update student_contact set removed_at = now() where school_id = $1 and kind = 'emergency'",
    [office.id],
  );
  expect(await office.load(file('9000000004'))).toMatchObject({
    unchanged: 1,
    warnings: [note(2, null, 'The school removed Gopal')],
  });
});

const numbers = (count: number, from = 10) =>
  Array.from({ length: count }, (_, index) => `90000000${from + index}`);
const contactsOfPupil = async () => {
  const [{ id }] = await office.pupils();
  const { items } = await office.head.must('GET', `/students/${id}/contacts`);
  return items.map(({ kind, name, phone, email }) =>
    [kind === 'emergency' && '!', name, phone?.slice(-2), email].filter(Boolean).join(' '),
  );
};

test.each([
  ['Mobile', numbers(10).join(' / '), '10,11,12,13,14,15,16,17,18,19'],
  [
    numbers(6)
      .map((_, index) => `Mobile ${index + 1}`)
      .join(),
    numbers(6).join(),
    '10,11,12,13,14,15',
  ],
  [
    'Email,Email 2,Email 3',
    'a@example.com,b@example.com,c@example.com',
    'a@example.com,b@example.com,c@example.com',
  ],
  ['Fifth Guardian,Guardian 5 Mobile,10th Guardian Name', 'Ram,9000000010,Sita', 'Ram 10,Sita'],
  [
    'Guardian Name 1,Guardian Mobile 1,Guardian Name 2,Guardian Mobile 2',
    'Ram,,Sita,9000000010',
    'Ram,Sita 10',
  ],
  ['Guardian,Guardian 2,Guardian 2 Other Mobile', 'Ram,Sita,9000000010', 'Ram,Sita 10'],
  ['Emergency Contact Name,Emergency No', 'Gopal,9000000010 / 9000000011', '! Gopal 10,! Gopal 11'],
  ['Emergency No,Emergency No 2,Emergency No', numbers(3).join(), '! 10,! 11,! 12'],
  [
    'Emergency Contact 1,Emergency Contact 1 Phone,Emergency Contact 2,Emergency Contact 2 Phone',
    'Gopal,9000000010,Uma,9000000011',
    '! Gopal 10,! Uma 11',
  ],
])('every contact under %s is kept, and once', async (headers, cells, contacts) => {
  const file = `Name,Class,${headers}\nAsha,5-A,${cells}`;
  expect(await office.load(file)).toMatchObject({ created: 1, warnings: [] });
  expect(await office.load(file)).toMatchObject({ unchanged: 1 });
  expect((await contactsOfPupil()).join()).toBe(contacts);
});

test("a new number replaces the one of an emergency contact's two that has gone", async () => {
  for (const phones of ['9000000010 / 9000000011', '9000000012 / 9000000010'])
    await office.load(`Name,Class,Emergency Name,Emergency No\nAsha,5-A,Gopal,${phones}`);
  expect(await contactsOfPupil()).toEqual(['! Gopal 10', '! Gopal 12']);
});

test('an eleventh contact is an error, wherever it comes from', async () => {
  const errorsOf = (headers, cells) => office.errorsOf(`Name,Class,${headers}\nAsha,5-A,${cells}`);
  expect(await errorsOf('Mobile', numbers(11).join('/'))).toEqual([
    note(2, 'Mobile', '11 contacts, and a pupil can have at most 10'),
  ]);
  expect(await errorsOf('Guardian 11 Name', 'Ram')).toEqual([
    note(2, 'Guardian 11 Name', 'at most 10'),
  ]);
  await office.load(`Name,Class,Mobile\nAsha,5-A,${numbers(9).join('/')}`);
  expect(await errorsOf('Emergency No', numbers(2, 50).join('/'))).toEqual([
    note(2, null, 'Asha would have 11 contacts'),
  ]);
});
