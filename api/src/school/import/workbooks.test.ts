import { utils, write } from '@e965/xlsx';
import { fixture, note } from '../../files/testing/office.js';
import { readRoster, refusalOf } from './testing/read-roster.js';
import { workbook } from '../../files/testing/workbook.js';

const HEADER = ['Adm No', 'Name', 'Class', 'DOB'];

test.each([
  [false, 42585],
  [true, 41123],
])('reads cells as Excel shows them (1904 dates: %s)', async (from1904, serial) => {
  const rows = [
    HEADER,
    [{ value: 42, style: 2 }, 'Asha & Co', '5-A', { value: serial, style: 1 }],
    ['20260000000000123', 'Ravi', null, '03/08/2016'],
  ];
  const { pupils } = await readRoster(
    workbook([{ name: 'Sheet1', rows, merged: ['C2:C3'] }], { from1904 }),
  );
  const both = { grade: '5th', section: 'A', dateOfBirth: '2016-08-03' };
  expect(pupils).toMatchObject([
    { admissionNo: '0042', name: 'Asha & Co', ...both },
    { admissionNo: '20260000000000123', name: 'Ravi', ...both },
  ]);
});

test('takes the class from a sheet name, and says which sheets it did not read', async () => {
  const { pupils, warnings } = await readRoster(
    workbook([
      { name: 'Notes', rows: [['Keep this list up to date']] },
      { name: 'VIII-B', rows: [['Name'], ['Asha']] },
      { name: 'Last year', hidden: true, rows: [['Name'], ['Ravi']] },
      { name: 'Sheet4', rows: [] },
    ]),
  );
  expect(pupils).toMatchObject([{ name: 'Asha', grade: '8th', section: 'B' }]);
  expect(warnings).toEqual([note(null, null, '"Notes" was not read'), note(null, null, 'hidden')]);
});

test('an error names its sheet', async () => {
  const { errors } = await refusalOf(
    workbook([
      { name: '5A', rows: [HEADER, [2.0260000000000124e16, 'Asha']] },
      { name: '5B', rows: [['Class 5 A'], HEADER, [2, 'Ravi']] },
    ]),
  );
  expect(errors).toEqual([
    note(2, 'Adm No', 'Sheet "5A": "2.026E+16" is a long number'),
    note(3, 'Class', `Sheet "5B": The sheet's name and its title give different classes`),
  ]);
});

test('a sheet of pupils with no names is refused, not skipped', async () => {
  const file = workbook([
    { name: '5A', rows: [HEADER, [1, 'Asha']] },
    {
      name: '5B',
      rows: [
        ['Adm No', 'Roll', 'DOB'],
        [2, 1],
      ],
    },
  ]);
  expect((await refusalOf(file)).errors).toEqual([
    note(1, null, 'Sheet "5B": No column was recognised'),
  ]);
});

test('refuses a workbook that is cut short', async () => {
  const whole = workbook([{ name: 'Sheet1', rows: [HEADER, [1, 'Asha']] }]);
  expect((await refusalOf(whole.subarray(0, -30))).errors).toEqual([note(null, null, 'damaged')]);
});

test.each(['xlsx', 'biff8', 'ods', 'xlml'] as const)(
  'reads a workbook saved as %s',
  async (bookType) => {
    const sheet = utils.aoa_to_sheet([
      [...HEADER, 'Mobile'],
      [
        { t: 'n', v: 12, z: '"ADM"0000', w: 'ADM0012' },
        'आरव',
        '5-A',
        { t: 'n', v: 42585, z: 'mm/dd/yyyy' },
        919000000081,
      ],
    ]);
    const file = write(utils.book_new(sheet), { type: 'buffer', bookType });
    expect((await readRoster(file)).pupils).toMatchObject([
      {
        admissionNo: 'ADM0012',
        name: 'आरव',
        dateOfBirth: '2016-08-03',
        guardians: [{ phone: '9000000081' }],
      },
    ]);
  },
);

test('reads a web page with styles, entities and merged cells', async () => {
  const { pupils } = await readRoster(`<?xml version="1.0"?>
    <html><body><table style='border: 0; margin: 0'>
      <thead><tr><th>Class</th><th>Name</th><th>DOB</th></tr></thead>
      <tr><td rowspan="2">5-A</td><td>Zo&euml; D&#39;Souza</td><td>03/08/2016</td></tr>
      <tr><td>आरव <b>Rao</b> <i>Jr</i></td><td>&nbsp;</td></tr>
    </table></body></html>`);
  expect(pupils).toMatchObject([
    { name: "Zoë D'Souza", grade: '5th', dateOfBirth: '2016-08-03' },
    { name: 'आरव Rao Jr', grade: '5th', dateOfBirth: null },
  ]);
});

test('birthdays that Excel has half swapped get a question', async () => {
  const rows = [
    HEADER,
    [1, 'Asha', '5-A', { value: 42437, style: 1 }],
    [2, 'Ravi', '5-A', '13/08/2016'],
  ];
  const file = workbook([{ name: 'All', rows }]);
  expect((await refusalOf(file)).questions).toMatchObject([
    {
      key: 'dateOfBirthOrder',
      choices: [{ label: 'Tue 8 Mar 2016' }, { label: 'Wed 3 Aug 2016' }],
    },
  ]);
  const { pupils } = await readRoster(file, {}, { dateOfBirthOrder: 'swapped' });
  expect(pupils.map(({ dateOfBirth }) => dateOfBirth)).toEqual(['2016-08-03', '2016-08-13']);
});

test('a hidden sheet of an ODS file is skipped, with a warning', async () => {
  const { pupils, warnings } = await readRoster(fixture('roster-hidden-sheet.ods'));
  expect(pupils.length).toBeGreaterThan(0);
  expect(pupils.map(({ name }) => name)).not.toContain('Hidden Child');
  expect(warnings).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('hidden') }),
  );
});

test("a workbook's number formats do not reach the file that is read after it", async () => {
  const styles =
    '<styleSheet><numFmts><numFmt numFmtId="1" formatCode="00000"/></numFmts><cellXfs><xf numFmtId="1"/></cellXfs></styleSheet>';
  const rowsWith = (number) => [HEADER, [number, 'Asha', '5-A']];
  const padded = workbook([{ name: 'All', rows: rowsWith({ value: 42, style: 0 }) }], {
    parts: { 'xl/styles.xml': styles },
  });
  const sheet = utils.aoa_to_sheet(rowsWith({ t: 'n', v: 42, z: '0' }));
  const plain = write(utils.book_new(sheet), { type: 'buffer', bookType: 'biff8' });
  expect((await readRoster(padded)).pupils).toMatchObject([{ admissionNo: '00042' }]);
  expect((await readRoster(plain)).pupils).toMatchObject([{ admissionNo: '42' }]);
});
