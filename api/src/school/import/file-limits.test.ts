import { utils, write } from '@e965/xlsx';
import { strToU8, zipSync } from 'fflate';
import { readRoster, refusalOf } from './testing/read-roster.js';
import { workbook } from '../../files/testing/workbook.js';

const rowsOf = (count: number) => [
  ['Adm No', 'Name', 'Class'],
  ...Array.from({ length: count }, (_, i) => [`A${i}`, `Pupil ${i}`, '5-A']),
];
const saved = (rows, bookType) =>
  write(utils.book_new(utils.aoa_to_sheet(rows)), { type: 'buffer', bookType });
const page = (rows) =>
  `<table>${rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`;
const FORMATS = {
  CSV: (count: number) => rowsOf(count).join('\n'),
  XLSX: (count: number) => workbook([{ name: 'All', rows: rowsOf(count) }]),
  XLS: (count: number) => saved(rowsOf(count), 'biff8'),
  ODS: (count: number) => saved(rowsOf(count), 'ods'),
  'a web page': (count: number) => page(rowsOf(count)),
};

describe.each(Object.entries(FORMATS))('%s', (_, fileOf) => {
  test('20,000 rows are read', async () => {
    const file = fileOf(20_000);
    const { pupils } = await readRoster(file);
    expect(pupils).toHaveLength(20_000);
  });

  test('one row more is refused', async () => {
    expect(await refusalOf(fileOf(20_001))).toMatchObject({
      status: 413,
      detail: expect.stringContaining('20,000 rows'),
    });
  });
});

test('a workbook that says it unpacks to over 100 MB is refused unread', async () => {
  const file = workbook([{ name: 'All', rows: rowsOf(1) }]);
  const lastEntry = file.lastIndexOf('PK\x01\x02');
  file.writeUInt32LE(101 * 1024 * 1024, lastEntry + 24);
  expect(await refusalOf(file)).toMatchObject({
    status: 413,
    detail: expect.stringContaining('100 MB'),
  });

  // Nor does it help to claim too little.
  file.writeUInt32LE(10, lastEntry + 24);
  expect(await refusalOf(file)).toMatchObject({
    status: 422,
    detail: expect.stringContaining('damaged'),
  });
});

const wide = [Array.from({ length: 501 }, (_, i) => `C${i}`)];
test.each([
  ['CSV', () => wide.join()],
  ['XLSX', () => workbook([{ name: 'All', rows: wide }])],
  ['ODS', () => saved(wide, 'ods')],
  ['a web page', () => page(wide)],
])('501 columns are refused in %s', async (_, fileOf) => {
  expect(await refusalOf(fileOf())).toMatchObject({
    status: 413,
    detail: expect.stringContaining('500 columns'),
  });
});

const withSheet = (xml: string) =>
  workbook([{ name: 'All', rows: rowsOf(1) }], {
    parts: { 'xl/worksheets/sheet0.xml': `<worksheet>${xml}</worksheet>` },
  });

test('a sheet that only declares a huge range is read', async () => {
  const cell = (at: string, index: number) => `<c r="${at}" t="s"><v>${index}</v></c>`;
  const file = withSheet(
    `<dimension ref="A1:XFD1048576"/><sheetData><row r="1">${cell('A1', 1)}</row>` +
      `<row r="1048576">${cell('A1048576', 4)}</row></sheetData>`,
  );
  expect((await readRoster(file)).pupils).toMatchObject([{ name: 'Pupil 0' }]);
});

const repeating = (rows: number, columns: number) =>
  Buffer.from(
    zipSync({
      'META-INF/manifest.xml': strToU8('<manifest/>'),
      'styles.xml': strToU8('<styles/>'),
      'content.xml': strToU8(
        '<office:document-content><office:spreadsheet>' +
          `<table:table table:name="All"><table:table-row table:number-rows-repeated="${rows}">` +
          `<table:table-cell table:number-columns-repeated="${columns}"><text:p>Asha</text:p>` +
          '</table:table-cell></table:table-row></table:table>' +
          '</office:spreadsheet></office:document-content>',
      ),
    }),
  );

test.each([
  ['a billion repeated rows', repeating(1e9, 1)],
  ['a billion repeated columns', repeating(1, 1e9)],
  ['a link on every cell', withSheet('<sheetData></sheetData><hyperlink ref="A1:XFD1048576"/>')],
])('a small file with %s is refused', async (_, file) => {
  expect(await refusalOf(file)).toMatchObject({
    status: 413,
    detail: expect.stringContaining('too many cells'),
  });
});
