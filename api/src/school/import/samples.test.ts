import { existsSync, readFileSync } from 'node:fs';
import { useApp } from '#testing/use-app';
import { fixture, openOffice } from '../../files/testing/office.js';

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
