import { existsSync, readFileSync } from 'node:fs';
import { useApp } from '#testing/use-app';
import { fixture, note, openOffice } from '../../files/testing/office.js';

const app = useApp();
const plain = fixture('roster-plain.csv');
const OTHERS = ['roster-office.csv', 'roster-udise.csv', 'roster-erp.txt', 'roster-workbook.xlsx'];

const expected = plain
  .toString()
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => {
    const [admissionNo, name, grade, section, rollNo, dateOfBirth, guardian, phone, email] =
      line.split(',');
    const guardians = [{ name: guardian, phone: phone || null, email: email || null }];
    return { admissionNo, name, grade, section, rollNo, dateOfBirth, guardians };
  });
const withoutEmails = expected.map(({ guardians: [first], ...pupil }) => ({
  ...pupil,
  guardians: [{ ...first, email: null }],
}));
const namesOf = (pupils) =>
  pupils
    .map((each) =>
      [each.grade, each.section, each.name, each.guardians[0].name].join().toUpperCase(),
    )
    .sort();

test.each([
  ['roster-plain.csv', expected],
  ['roster-office.csv', expected],
  ['roster-erp.txt', withoutEmails],
  ['roster-workbook.xlsx', withoutEmails],
  [
    'roster-udise.csv',
    expected.map(({ grade, section }) => ({ grade, section, admissionNo: null })),
  ],
])('%s gives the 120 pupils, and changes nothing the second time', async (name, pupils) => {
  const office = await openOffice(app);
  expect(await office.load(fixture(name))).toMatchObject({
    created: 120,
    updated: 0,
    unchanged: 0,
    warnings: [],
  });
  expect(await office.pupils()).toMatchObject(pupils);
  expect(namesOf(await office.pupils())).toEqual(namesOf(expected));

  const before = await office.stored();
  expect(await office.load(fixture(name))).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 120,
    warnings: [],
  });
  expect(await office.stored()).toEqual(before);
});

test('the other layouts find the same pupils, namesakes included, and add only the PEN', async () => {
  const office = await openOffice(app);
  await office.load(plain);
  for (const name of OTHERS) {
    const updated = name === 'roster-udise.csv' ? 120 : 0;
    expect(await office.load(fixture(name))).toMatchObject({ created: 0, updated, warnings: [] });
  }
  expect(await office.pupils()).toMatchObject(expected);
  expect(
    await app.db.query(
      `select from student where school_id = $1 and pen = '2000000' || admission_no`,
      [office.id],
    ),
  ).toHaveLength(120);
  expect(JSON.stringify(await office.stored())).not.toContain('XXXX');
});

test('a school that began with the UDISE+ list ends up with the same roster', async () => {
  const office = await openOffice(app);
  await office.load(fixture('roster-udise.csv'));
  expect(await office.load(plain)).toMatchObject({ created: 0, updated: 120 });
  expect(await office.pupils()).toMatchObject(expected);
  expect(await office.contacts()).toHaveLength(119);
});

const guardian = (name: string | null, phone: string) => ({ name, phone });

test.each([
  [
    'roster-row-per-parent.csv',
    [
      {
        admissionNo: '1001',
        guardians: [guardian('Imran Joshi', '9000000081'), guardian('Rita Joshi', '9000000082')],
      },
    ],
  ],
  [
    'roster-marathi.csv',
    [
      {
        admissionNo: '201',
        name: 'आर्या पाटील',
        grade: '5th',
        guardians: [guardian('सुनील पाटील', '9000000201')],
      },
      {
        admissionNo: '202',
        name: 'ओम जाधव',
        grade: '5th',
        guardians: [guardian('मीना जाधव', '9000000202')],
      },
    ],
  ],
  [
    'roster-phones.csv',
    [
      { guardians: [guardian('Raj Rao', '9000000301'), guardian(null, '9000000302')] },
      { guardians: [guardian('Sam Shah', '+971505550123')] },
    ],
  ],
  [
    'roster-excel-97.xls',
    [
      { admissionNo: '0401', name: 'Lia Roy' },
      { admissionNo: '0402', name: 'प्रिया वर्मा' },
    ],
  ],
  ['roster-web-page.xls', [{ admissionNo: '0401', name: 'Lia Roy', grade: '8th', section: 'A' }]],
])('%s gives its pupils, and changes nothing the second time', async (name, pupils) => {
  const office = await openOffice(app);
  const file = fixture(`awkward/${name}`);
  expect(await office.load(file)).toMatchObject({
    created: pupils.length,
    unchanged: 0,
    warnings: [],
  });
  expect(await office.pupils()).toMatchObject(pupils);
  expect(await office.load(file)).toMatchObject({ created: 0, updated: 0 });
});

test('a foreign number survives an export, and an edit of the contact', async () => {
  const office = await openOffice(app);
  await office.load(fixture('awkward/roster-phones.csv'));
  const exported = await office.head.must('GET', '/roster/export');
  expect(await office.load(exported)).toMatchObject({ unchanged: 2, warnings: [] });

  const path = `/students/${(await office.pupils())[1].id}/contacts`;
  const [{ id, phone }] = (await office.head.must('GET', path)).items;
  await office.head.must('PUT', path, { contacts: [{ id, name: 'Samir Shah', phone }] });
  expect(await office.contacts()).toContainEqual({
    name: 'Samir Shah',
    phone: '+971505550123',
    email: null,
  });
});

test.each(['1,Asha,6-A,Sita', '1,Asha,5-A,Ram'])("%s is no second parent's row", async (row) => {
  const office = await openOffice(app);
  expect(await office.errorsOf(`Adm No,Name,Class,Parent\n1,Asha,5-A,Ram\n${row}`)).toEqual([
    note(3, 'Adm No', 'also in row 2'),
  ]);
});

const edFi = `${process.env.PUBLIC_DATA_DIR}/edfi-attendance/students.csv`;
(existsSync(edFi) ? test : test.skip)("Ed-Fi's 960 pupils (needs PUBLIC_DATA_DIR)", async () => {
  const office = await openOffice(app);
  const fields = { grade: '5th', section: 'A', joinedOn: '2021-08-23' };
  expect(await office.load(readFileSync(edFi), fields)).toMatchObject({
    created: 960,
    warnings: [],
  });
  expect(await office.load(readFileSync(edFi), fields)).toMatchObject({ unchanged: 960 });
});
