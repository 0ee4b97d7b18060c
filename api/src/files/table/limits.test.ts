import { readRoster, refusalOf } from '../testing/read-roster.js';
import { workbook } from '../testing/workbook.js';

const rowsOf = (count: number) => [
  ['Adm No', 'Name', 'Class'],
  ...Array.from({ length: count }, (_, i) => [`A${i}`, `Pupil ${i}`, '5-A']),
];
const FORMATS = {
  CSV: (count: number) => rowsOf(count).join('\n'),
  XLSX: (count: number) => workbook([{ name: 'All', rows: rowsOf(count) }]),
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
