import fc from 'fast-check';
import { GRADES } from '#domain/grades';
import { useApp } from '#testing/use-app';
import { Problem } from '../../http/problem.js';
import { fixture, openOffice } from '../../files/testing/office.js';
import { readRoster } from './testing/read-roster.js';
import { workbook } from '../../files/testing/workbook.js';

const app = useApp();
const runs = (count: number) => ({ seed: 20260722, numRuns: count });

const rowsOf = (name: string, count: number) =>
  Buffer.from(fixture(name).toString().split('\n').slice(0, count).join('\n'));
const damaged = fc
  .tuple(
    fc.constantFrom(
      rowsOf('roster-plain.csv', 8),
      rowsOf('roster-office.csv', 10),
      fixture('roster-erp.txt').subarray(0, 1200),
      workbook([
        {
          name: '5A',
          rows: [
            ['Adm No', 'Name'],
            [1, 'Asha'],
            [2, 'Ravi'],
          ],
        },
      ]),
    ),
    fc.array(
      fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",\n;\t0')))),
      { maxLength: 6 },
    ),
  )
  .map(([file, edits]) => {
    const copy = Buffer.from(file);
    for (const [at, byte] of edits) copy[at % copy.length] = byte;
    return copy;
  });

const anyCells = fc
  .array(
    fc.array(
      fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.stringMatching(/^[\d./ E+-]{1,12}$/),
        fc.constantFrom('5', 'V-A', ''),
      ),
      { minLength: 8, maxLength: 8 },
    ),
    { maxLength: 3 },
  )
  .map((rows) =>
    csv([['Name', 'Class', 'Section', 'DOB', 'Adm No', 'Mobile', 'Email', 'Father'], ...rows]),
  );

function csv(rows: (string | null)[][]) {
  return rows
    .map((row) => row.map((cell) => `"${(cell ?? '').replaceAll('"', '""')}"`).join())
    .join('\r\n');
}

test('any file is read or refused with a cause', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(damaged, anyCells, fc.uint8Array({ size: 'medium' })),
      async (file) => {
        const outcome = await readRoster(Buffer.from(file)).catch((error) => error);
        if (!outcome.pupils) expect(outcome).toBeInstanceOf(Problem);
      },
    ),
    runs(1500),
  ));

test('a damaged file is saved whole or not at all', async () => {
  const office = await openOffice(app);
  await fc.assert(
    fc.asyncProperty(damaged, async (file) => {
      const before = await office.stored();
      const { status, body } = await office.send(file);
      const after = await office.stored();
      expect([200, 422]).toContain(status);
      if (status === 422) expect(after).toEqual(before);
      else expect(after[1].length - before[1].length).toBe(body.created);
    }),
    runs(80),
  );
});

// Few values, so that namesakes, siblings and shared addresses come up all the time.
const maybe = (...values: string[]) => fc.constantFrom(null, ...values);
const person = fc.tuple(
  maybe('Ram Rao', 'Sita Rao', 'Gopal'),
  maybe('9000000001', '9000000002'),
  maybe('a@example.com', 'b@example.com'),
);
const HEADER = [
  'Adm No',
  'Name',
  'Class',
  'Father',
  'Father Phone',
  'Father Email',
  'Mother',
  'Mother Phone',
  'Mother Email',
];
const tangled = fc
  .uniqueArray(
    fc.tuple(fc.constantFrom('1', '2', '3', '4'), fc.constantFrom('5-A', '5-B'), person, person),
    { selector: ([number]) => number, minLength: 1 },
  )
  .map((rows) =>
    csv([
      HEADER,
      ...rows.map(([number, ...rest]) => [number, number < '3' ? 'Asha' : 'Ravi', ...rest.flat()]),
    ]),
  );

test('whatever came before, importing a file again changes nothing', async () => {
  const office = await openOffice(app);
  await fc.assert(
    fc.asyncProperty(fc.array(tangled, { minLength: 1, maxLength: 3 }), async (files) => {
      for (const table of ['student', 'contact'])
        await app.db.query(`delete from ${table} where school_id = $1`, [office.id]);
      for (const file of files) {
        await office.load(file);
        const { created, preview } = await office.load(file);
        expect([created, preview.changed]).toEqual([0, []]);
      }
    }),
    runs(60),
  );
});

const pupil = fc.record({
  admissionNo: fc.stringMatching(/^[0-9]{1,17}$/),
  name: fc.constantFrom('অনন্যা', 'आरव', 'கவின்', '=1+1', '<b>x</b>', 'Rao, "Bunty"', "D'Souza"),
  grade: fc.constantFrom(...GRADES),
  section: fc.constantFrom('A', 'C', 'Rose'),
  dateOfBirth: maybe('2016-08-03', '2012-02-29'),
});

test('pupils written to CSV or XLSX are read back as they were', () =>
  fc.assert(
    fc.asyncProperty(fc.array(pupil, { minLength: 1 }), async (pupils) => {
      const rows = [
        ['Admission No', 'Name', 'Class', 'Section', 'Date of Birth'],
        ...pupils.map((each) => [
          each.admissionNo,
          each.name,
          each.grade,
          each.section,
          each.dateOfBirth,
        ]),
      ];
      for (const file of [`\ufeff${csv(rows)}`, workbook([{ name: 'Roster', rows }])]) {
        expect((await readRoster(file)).pupils).toMatchObject(pupils.map((each) => ({ ...each })));
      }
    }),
    runs(100),
  ));
