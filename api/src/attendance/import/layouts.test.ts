import { useApp } from '#testing/use-app';
import { fixture, formOf, note, openOffice } from '../../files/testing/office.js';

const app = useApp();
let office;
beforeEach(async () => {
  app.clock.set('2026-12-21T03:30:00Z');
  office = await openOffice(app);
  await office.load('Adm No,Name,Class\n1001,Saanvi Joshi,LKG-A\n1002,Harleen Khan,LKG-A');
});

const send = async (file, answers = {}) =>
  (
    await office.head.post(
      '/attendance/imports',
      formOf(file, { answers: JSON.stringify(answers) }),
    )
  ).body;
const marks = async () =>
  (await app.db.query('select date, status from mark where school_id = $1', [office.id]))
    .map(({ date, status }) => `${date} ${status}`)
    .sort();

test("the paper register's layout gives a mark for each pupil and day", async () => {
  expect(await send(fixture('awkward/attendance-grid.csv'))).toMatchObject({
    created: 10,
    warnings: [],
    preview: {
      from: '2026-08-03',
      to: '2026-08-07',
      counts: { present: 6, absent: 2, holiday: 2 },
    },
  });
  await app.settled();
  for (const { id } of await office.pupils()) {
    expect((await office.head.must('GET', `/students/${id}`)).year.percent).toBe(75);
  }
});

test.each([
  'Adm No,03/08/2026,04/08/2026\n1001,P,A',
  'Aug-26\nAdm No,3-Aug,4-Aug\n1001,P,A',
  'August 2026\nAdm No,Sun 2,Mon 3,Tue 4,Wed 5,Present\n1001,S,P,A,,1\nPresent,,1,0',
  'Adm No,Name,August 2026\n,,3,4\n,,M,T\n1001,Saanvi Joshi,P,A',
  'July 2026\nAdm No,3,4\n1001,,\nRegister,August 2026\nAdm No,3,4\n1001,P,A',
])('the register %j is of 3 and 4 August', async (file) => {
  expect(await send(file)).toMatchObject({ warnings: [] });
  expect(await marks()).toEqual(['2026-08-03 present', '2026-08-04 absent']);
});

test.each(['Class LKG A', 'August', 'July 2026 to August 2026'])(
  'under %j the month is asked',
  async (title) => {
    const file = `${title}\nAdm No,3,4\n1001,P,A\n1002,P,P`;
    expect((await send(file)).questions).toMatchObject([{ key: '3 month' }]);
    expect((await send(file, { '3 month': '2026-08' })).preview).toMatchObject({
      from: '2026-08-03',
      to: '2026-08-04',
    });
  },
);

test.each([
  ['Adm No,3,4\n1001,P,L', note(3, '4', 'Late or Leave')],
  ['Adm No,3,4\n1009,P,P', note(3, 'Adm No', 'No pupil has')],
  ['Adm No,30,31\n1001,P,P', note(3, '31', 'not a real date')],
  ['Adm No,30,1\n1001,P,P', note(2, '1', 'start again')],
])('the register %j is refused with its place and cause', async (table, error) => {
  expect((await send(`September 2026\n${table}`)).errors).toEqual([error]);
});

test("the school's own monthly register can be imported again", async () => {
  await send(fixture('awkward/attendance-grid.csv'));
  await app.settled();
  const [{ classId }] = await office.pupils();
  const { bytes } = await office.head.get(
    `/classes/${classId}/register-export?month=2026-08&format=xlsx`,
  );
  expect(await send(bytes)).toMatchObject({ unchanged: 10, warnings: [] });
});

test.each([
  ['attendance-half-swapped.xlsx', 'Excel seems to have swapped', '2026-08-10', '2026-08-14'],
  ['attendance-month-first.csv', 'the day or the month first', '2026-09-07', '2026-09-11'],
])('%s is not saved until the order of its dates is chosen', async (name, cause, from, to) => {
  const file = fixture(`awkward/${name}`);
  expect((await send(file)).questions).toMatchObject([
    { key: 'dateOrder', ...note(2, 'Date', cause) },
  ]);
  expect(await marks()).toEqual([]);
  expect(await send(file, { dateOrder: 'swapped' })).toMatchObject({
    created: 5,
    preview: { from, to },
  });
});

test("a time in UTC belongs to the school's day", async () => {
  await send(fixture('awkward/attendance-utc.csv'));
  expect(await marks()).toEqual(['2026-08-03 absent', '2026-08-04 present']);
});
