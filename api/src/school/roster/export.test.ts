import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { GRADES } from '#domain/grades';
import { useApp } from '#testing/use-app';
import { fixture, note, openOffice } from '../../files/testing/office.js';

const app = useApp();
const FORMATS = ['csv', 'xlsx'];
let office;
beforeEach(async () => {
  office = await openOffice(app);
});

const add = (pupil) => office.head.must('POST', '/students', { classId: office.classId, ...pupil });
const exported = (format: string) => office.head.get(`/roster/export?format=${format}`);

/** All that a file carries, read from the database rather than from another export. */
const rosterOf = ({ id }) =>
  app.db.query(
    `select s.name, admission_no, pen, date_of_birth, address, grade, section, roll_no, first_day,
       array(select json_build_array(c.name, c.phone, c.email)::text
             from student_contact sc join contact c on c.id = contact_id
             where student_id = s.id order by position) as guardians
     from student s join enrolment e on e.student_id = s.id join class on class.id = class_id
     where s.school_id = $1 order by admission_no, s.name`,
    [id],
  );

async function expectIdentity(empty) {
  const [before, roster] = [await office.stored(), await rosterOf(office)];
  for (const format of FORMATS) {
    const { bytes } = await exported(format);
    expect(await office.load(bytes)).toMatchObject({ unchanged: roster.length, warnings: [] });
    expect(await office.stored()).toEqual(before);
    await clear(empty);
    await empty.load(bytes);
    expect(await rosterOf(empty)).toEqual(roster);
  }
}

async function clear({ id }) {
  for (const table of ['student', 'contact', 'class'])
    await app.db.query(`delete from ${table} where school_id = $1`, [id]);
}

const NAMES = [
  'অনন্যা',
  'आरव',
  'கவின்',
  '=1+1',
  '@home',
  '<b>x</b>',
  'Rao, "Bunty"',
  "D'Souza",
  'a;=b',
];
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 3 });
// Drawn from one small pool, so that siblings are common.
const guardian = fc.constantFrom(
  { name: 'Ram Rao', phone: '9000000001', email: 'ram@example.com' },
  { name: 'सीता', phone: '9000000001', email: null },
  { name: '+Gopal', phone: null, email: null },
  { name: null, phone: '9000000002', email: null },
  { name: null, phone: null, email: 'k@example.com' },
);
const anyPupils = fc.uniqueArray(
  fc.record({
    admissionNo: fc.stringMatching(/^([0-9]{1,17}|[A-Z]{1,2}\/[0-9]{1,4})$/),
    name: fc.constantFrom(...NAMES),
    grade: fc.constantFrom(...GRADES),
    section: fc.constantFrom('A', 'C', 'Rose'),
    hasPen: fc.boolean(),
    rollNo: maybe(fc.stringMatching(/^[0-9]{1,3}$/)),
    dateOfBirth: maybe(fc.constantFrom('2016-08-03', '2016-03-08', '2012-02-29')),
    address: maybe(fc.constantFrom('12, "Neem" Road; Pune', '-4 गली & Co', '17')),
    joinedOn: fc.constantFrom('2026-04-01', '2026-07-06', '2026-09-01'),
    contacts: fc.uniqueArray(guardian, { maxLength: 4 }),
  }),
  { selector: ({ admissionNo }) => admissionNo, minLength: 1, maxLength: 6 },
);

test('export then import is the identity, in the same school and in an empty one', async () => {
  const empty = await openOffice(app);
  await fc.assert(
    fc.asyncProperty(anyPupils, async (pupils) => {
      await clear(office);
      const classes = {};
      for (const [index, { grade, section, hasPen, ...pupil }] of pupils.entries()) {
        const classId = (classes[grade + section] ??= await office.addClass(grade, section));
        await add({ ...pupil, classId, pen: hasPen ? `0000000000${index}` : null });
      }
      await expectIdentity(empty);
    }),
    { seed: 20260722, numRuns: 25 },
  );
});

test('so it is for a whole school', async () => {
  await office.load(fixture('roster-plain.csv'));
  await expectIdentity(await openOffice(app));
});

test('so it is for a pupil with ten guardians', async () => {
  const contacts = [...'ABCDEFGHIJ'].map((letter, index) => ({
    name: `Uncle ${letter}`,
    phone: `900000001${index}`,
    email: `uncle${index}@example.com`,
  }));
  await add({ name: 'Asha', contacts });
  await expectIdentity(await openOffice(app));
});

test('punctuation typed on the screen neither moves nor renames a pupil', async () => {
  await add({ name: 'D’Souza', classId: await office.addClass('11th', 'Sci (A-1)') });
  for (const format of FORMATS)
    expect(await office.load((await exported(format)).bytes)).toMatchObject({ unchanged: 1 });
});

test('a CSV has a byte-order mark, Indian scripts and no formula', async () => {
  for (const name of NAMES) await add({ name });
  const { bytes, body, headers } = await exported('csv');
  expect(bytes.toString('hex', 0, 3)).toBe('efbbbf');
  expect(headers.get('content-disposition')).toBe('attachment; filename="roster-2026-07-22.csv"');
  for (const cell of ['অনন্যা', 'आरव', 'கவின்', "'=1+1", "'@home", '"a;=b"'])
    expect(body).toContain(`,${cell},5th,A,`);
  expect(await office.load(bytes)).toMatchObject({ unchanged: NAMES.length });
});

test('in a workbook, 17 digits, a formula and markup are text cells', async () => {
  await add({ name: '=1+1', admissionNo: '20260000000000123', address: '<b>x</b>' });
  const parts = unzipSync((await exported('xlsx')).bytes);
  const sheet = strFromU8(parts['xl/worksheets/sheet1.xml']);
  const strings = strFromU8(parts['xl/sharedStrings.xml']).match(/(?<=<t[^>]*>)[^<]+/g);
  const textAt = (at) => strings[new RegExp(`<c r="${at}"[^>]* t="s"><v>(\\d+)`).exec(sheet)[1]];
  expect(['A2', 'C2', 'I2'].map(textAt)).toEqual([
    '20260000000000123',
    '=1+1',
    '&lt;b&gt;x&lt;/b&gt;',
  ]);
  expect(sheet).not.toContain('<f>');
});

test('a CSV whose long number a spreadsheet rounded is refused with the cause', async () => {
  await add({ name: 'Asha', admissionNo: '20260000000000123' });
  const rounded = (await exported('csv')).body.replace('20260000000000123', '2.026E+16');
  expect(await office.errorsOf(rounded)).toEqual([note(2, 'Admission No', 'scientific notation')]);
});

test('a file holds only the pupils whom its reader may list', async () => {
  const classId = await office.addClass('6th', 'A');
  await office.addPupil({ name: 'Asha' });
  await office.addPupil({ name: 'Ravi', classId });
  await office.addPupil({ name: 'Left', lastDay: '2026-07-01' });
  const teacher = await office.addStaff('teacher', { classId });
  const stranger = (await openOffice(app)).head;
  const names = async (who, query = '') =>
    (await who.must('GET', `/roster/export${query}`)).match(/Asha|Ravi|Left/g);

  expect(await names(office.head)).toEqual(['Asha', 'Ravi']);
  expect(await names(office.head, `?classId=${classId}`)).toEqual(['Ravi']);
  expect(await names(teacher)).toEqual(['Ravi']);
  expect(await names(stranger)).toBeNull();
  for (const who of [teacher, stranger])
    expect((await who.get(`/roster/export?classId=${office.classId}`)).status).toBe(404);
  expect((await exported('pdf')).body.code).toBe('invalid-input');
});
