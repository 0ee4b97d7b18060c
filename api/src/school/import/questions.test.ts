import { useApp } from '#testing/use-app';
import { note, openOffice } from '../../files/testing/office.js';

const app = useApp();
let office;
beforeEach(async () => {
  office = await openOffice(app);
});

const names = async () => (await office.pupils()).map(({ name }) => name);
const rolls = async () =>
  (await office.pupils()).map(({ name, section, rollNo }) => `${name} ${section} ${rollNo}`);

/** Sends the file, is asked one thing, and gives the `answers` that pick a choice by its place. */
async function answer(file, words, place, fields = {}) {
  const before = await office.stored();
  const { body } = await office.send(file, fields);
  expect(body.questions).toMatchObject([{ message: expect.stringContaining(words) }]);
  expect(await office.stored()).toEqual(before);
  const [{ key, choices }] = body.questions;
  return { ...fields, answers: JSON.stringify({ [key]: choices.at(place).value }) };
}

test('an ordinary spelling of a name is the same pupil', async () => {
  await office.load('Name,Class\nफ़रहान ख़ान,5-A\nचाँदनी,5-A');
  expect(await office.load('Name,Class\nफरहान खान,5-A\nचांदनी,5-A')).toMatchObject({ unchanged: 2 });
});

test('a shorter name is asked about, unless a number or a birthday says that it is another pupil', async () => {
  const fileOf = (...rows) => ['Adm No,Name,Class,DOB,Roll', ...rows].join('\n');
  await office.load(fileOf('1,Kabir Kumar Singh,5-A,2016-08-03'));
  for (const row of [
    '2,Kabir Kumar,5-A',
    ',Kabir Kumar,5-A,2016-01-01',
    ',Kabir Kumar Singh,5-A,2016-01-01',
    ',Ravi Kumar,5-A',
  ]) {
    expect(await office.load(fileOf(row), { dryRun: true })).toMatchObject({
      created: 1,
      updated: 0,
    });
  }

  const file = fileOf(',Kabir Kumar,5-A,,4');
  const question = 'Is Kabir Kumar the same child as Kabir Kumar Singh (5th-A)?';
  const yes = await answer(file, question, 0);
  await office.load(file, yes);
  expect(await rolls()).toEqual(['Kabir Kumar Singh A 4']);

  const other = fileOf(',Kabir Kumar,5-A');
  await office.load(other, await answer(other, question, -1));
  expect(await office.load(other)).toMatchObject({ unchanged: 1 });
  expect(await names()).toEqual(['Kabir Kumar Singh', 'Kabir Kumar']);
});

test('two rows cannot both be answered to be one pupil', async () => {
  await office.load('Name,Class\nKabir Kumar Singh,5-A');
  const [{ id }] = await office.pupils();
  const answers = JSON.stringify({ '2 name': id, '3 name': id });
  expect(
    await office.errorsOf('Name,Class\nKabir Kumar,5-A\nKabir Singh,5-A', { answers }),
  ).toEqual([note(3, 'Name', 'are both Kabir Kumar Singh')]);
});

test("the same name and guardian's phone, with another class or birthday, is asked about", async () => {
  const fileOf = (row) => `Name,Class,DOB,Mobile\n${row},9000000001`;
  await office.load(fileOf('Asha,5-A,2016-08-03'));
  for (const file of [fileOf('Asha,5-B,'), fileOf('Asha,5-B,2016-03-08')])
    expect(await office.load(file, await answer(file, 'same child', 0))).toMatchObject({
      updated: 1,
    });
  expect(await office.pupils()).toMatchObject([{ section: 'B', dateOfBirth: '2016-03-08' }]);
});

test('with no date, a new pupil joins a class that has marks today, and another with the year', async () => {
  await office.head.mark(await office.addPupil(), 'present', '2026-07-20');
  const { preview } = await office.load('Name,Class\nRavi,5-A\nMeena,6-A');
  expect(preview.created.map(({ firstDay }) => firstDay)).toEqual(['2026-07-22', '2026-04-01']);
  const register = await office.head.must('GET', `/classes/${office.classId}/registers/2026-07-20`);
  expect(register.items).toMatchObject([{ name: 'Asha Rao' }]);
});

test('a first day that cannot be right is refused, and an unlikely one is asked', async () => {
  const fileOf = (admitted, left = '') =>
    `Name,Class,Admission Date,Date of Leaving\nAsha,5-A,${admitted},${left}`;
  expect(await office.errorsOf(fileOf('22/07/2062'))).toEqual([
    note(2, 'Admission Date', 'more than two years'),
  ]);
  expect((await office.send(fileOf(''), { joinedOn: '2062-07-22' })).body).toMatchObject({
    status: 400,
    errors: [{ field: 'joinedOn' }],
  });
  expect((await office.load(fileOf('', '31/03/2099'), { dryRun: true })).warnings).toEqual([
    note(2, 'Date of Leaving', 'more than two years'),
  ]);
  await answer(fileOf(''), 'Is the year right?', 0, { joinedOn: '2027-07-22' });
  const file = fileOf('22/07/2027');
  const { preview } = await office.load(file, await answer(file, 'Is the year right?', 0));
  expect(preview.created).toMatchObject([{ firstDay: '2027-07-22' }]);
});

test('a roll number has one holder in a class', async () => {
  const fileOf = (...rows) => ['Adm No,Name,Class,Roll', ...rows].join('\n');
  expect(await office.errorsOf(fileOf('1,Asha,5-A,1', '2,Ravi,5-A,01'))).toEqual([
    note(3, 'Roll', 'also in row 2'),
  ]);
  await office.load(fileOf('1,Asha,5-A,1', '2,Ravi,5-A,2', '3,Meena,5-B,1'));
  await office.load(fileOf('1,Asha,5-A,2', '2,Ravi,5-A,1'));

  const file = fileOf('4,Tara,5-A,2');
  await office.load(file, await answer(file, 'roll numbers of Asha (5th-A)', 0));
  await office.load(fileOf('3,Meena,5-A'));
  expect(await rolls()).toEqual(['Ravi A 1', 'Tara A 2', 'Asha A null', 'Meena A null']);
  await office.load(fileOf('3,Meena,5-B'));
  expect(await rolls()).toContain('Meena B 1');
});
