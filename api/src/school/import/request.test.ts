import { useApp } from '#testing/use-app';
import { fixture, formOf, note, openOffice } from '../../files/testing/office.js';

const app = useApp();
const TWO = 'Name;Class;Section\nAsha;5;A\nRavi;5;A';

test('a dry run gives the reply of the real one, and saves nothing', async () => {
  const office = await openOffice(app);
  const file = fixture('roster-plain.csv');
  const before = await office.stored();
  const dry = await office.load(file, { dryRun: true });
  expect(await office.stored()).toEqual(before);

  expect(dry.preview).toMatchObject({
    newClasses: ['LKG-A', '8th-B'],
    // SMS is on here, so only the pupil with no contact at all.
    unreachableFamilies: 1,
    addressChanges: [],
  });
  expect(dry.preview.columns[0]).toEqual({ header: 'Admission No', field: 'admissionNo' });
  expect(await office.load(file)).toEqual(dry);
  await app.settled();
  expect(await app.db.query('select from delivery where school_id = $1', [office.id])).toEqual([]);
});

test('semicolons need no mapping, and unknown headers save nothing until they have one', async () => {
  const office = await openOffice(app);
  const odd = TWO.replace('Name;Class', 'Kid;Level');
  expect(await office.errorsOf(odd)).toEqual([
    note(1, null, "the pupil's name"),
    note(1, 'Kid', 'not recognised'),
    note(1, 'Level', 'not recognised'),
  ]);
  expect(await office.load(odd, { mapping: '{"kid":"name","Level":"class"}' })).toMatchObject({
    created: 2,
  });
  expect(await office.load(TWO)).toMatchObject({ unchanged: 2 });
});

test('a mapping overrules what was recognised', async () => {
  const office = await openOffice(app);
  await office.load('Name,Ward,Class,Mobile\nRam,Asha,5-A,9000000001', {
    mapping: '{"Name":"fatherName","Ward":"name","Mobile":null}',
  });
  expect(await office.pupils()).toMatchObject([
    { name: 'Asha', guardians: [{ name: 'Ram', phone: null }] },
  ]);
});

test('fields may come before the file, and serve only rows that give no class', async () => {
  const office = await openOffice(app);
  const form = new FormData();
  for (const [name, value] of Object.entries({ grade: '3rd', section: 'b', joinedOn: '' }))
    form.set(name, value);
  form.set('file', new Blob(['Name,Class\nAsha,\nRavi,5-A']), 'list.csv');
  await office.head.must('POST', '/roster/imports', form);
  expect(await office.pupils()).toMatchObject([
    { name: 'Asha', grade: '3rd', section: 'B' },
    { name: 'Ravi', grade: '5th', section: 'A' },
  ]);
});

test.each([
  [{ grade: '13th' }, 'grade'],
  [{ joinedOn: '2026-02-30' }, 'joinedOn'],
  [{ dryRun: 'perhaps' }, 'dryRun'],
  [{ mapping: '{' }, 'mapping'],
  [{ mapping: '{"Name":"aadhaar"}' }, 'mapping.Name'],
  [{ mapping: '{"Phone":"phone"}' }, 'mapping'],
  [{ file: 'not a file' }, 'file'],
])('%j is refused, naming %s', async (fields, field) => {
  const office = await openOffice(app);
  expect(await office.send(TWO, fields)).toMatchObject({
    status: 400,
    body: { errors: [{ field }] },
  });
  expect(await office.pupils()).toEqual([]);
});

test('refuses JSON, a file over 10 MB, and a teacher', async () => {
  const office = await openOffice(app);
  expect((await office.head.post('/roster/imports', {})).status).toBe(400);
  expect(await office.send(Buffer.alloc(10 * 1024 * 1024 + 1, 'a'))).toMatchObject({
    status: 413,
    body: { detail: expect.stringContaining('10 MB') },
  });
  const teacher = await office.addStaff('teacher');
  expect((await teacher.post('/roster/imports', formOf(TWO))).status).toBe(403);
});

test('imports at the same moment add each pupil once', async () => {
  const office = await openOffice(app);
  const results = await Promise.all([1, 2, 3].map(() => office.load(fixture('roster-udise.csv'))));
  expect(results.map(({ created }) => created).sort()).toEqual([0, 0, 120]);
  expect(await office.pupils()).toHaveLength(120);
});

test('a file of several batches is saved whole, and found again', async () => {
  const office = await openOffice(app);
  const rows = Array.from(
    { length: 2100 },
    (_, i) => `${i},Student ${i},5-A,Parent ${i},p${i}@example.com`,
  );
  const file = ['Adm No,Name,Class,Parent,Email', ...rows].join('\n');
  expect(await office.load(file)).toMatchObject({ created: 2100 });
  expect(await office.load(file)).toMatchObject({ unchanged: 2100 });
});
