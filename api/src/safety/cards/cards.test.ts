import { addBus } from '#testing/buses';
import { createSchool } from '#testing/school';
import { sight, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();
let school, head, guard, asha, bela, chetan;

beforeAll(async () => {
  school = await createSchool(app);
  ({ head } = school);
  guard = await school.addStaff('guard');
  asha = await school.addPupil({ name: 'Asha' });
  bela = await school.addPupil({ name: 'Bela' });
  chetan = await school.addPupil({ name: 'Chetan', classId: await school.addClass('6th', 'A') });
  await school.addPupil({ name: 'Has Left', lastDay: '2026-07-21' });
});

const print = async (whom = {}, who = head) => (await who.must('POST', '/cards', whom)).items;
const names = async (whom, who = head) => (await print(whom, who)).map(({ name }) => name);
const cardOf = async ({ id }) => (await print({ studentId: id }))[0].card;
const holder = (code: string, who = guard) => who.get(`/cards/holder?code=${code}`);
const scanning = () => guard.must('GET', '/gate/scanning');

test('cards are made for a pupil, a class, a bus or the school, and printing again changes none', async () => {
  expect((await scanning()).cardsVersion).toBeNull();
  const bus = await addBus(school, { studentIds: [bela.id, chetan.id] });
  const [first, twice] = await Promise.all([print(), print()]);
  expect(twice).toEqual(first);
  expect(first.map(({ name }) => name)).toEqual(['Asha', 'Bela', 'Chetan']);
  expect(new Set(first.map(({ card }) => card)).size).toBe(3);
  expect(await names({ studentId: asha.id })).toEqual(['Asha']);
  expect(await names({ classId: school.classId })).toEqual(['Asha', 'Bela']);
  expect(await names({ busId: bus.id })).toEqual(['Bela', 'Chetan']);
  expect(await print()).toEqual(first);
});

test("a reader gets from a card to a tap, and another school's learns nothing", async () => {
  const card = await cardOf(asha);
  const { body } = await holder(card.toLowerCase());
  await sight(guard, { id: body.studentId }, 'gate-in');
  expect((await whereIs(head, asha)).state).toBe('at-school');
  expect((await holder(card, (await createSchool(app)).head)).status).toBe(404);
  expect((await holder('123456')).body.detail).toMatch(/is not the code of a card/);
});

test('a replaced card stops working, and devices can tell that their list is old', async () => {
  const [lost, before] = [await cardOf(bela), await scanning()];
  await head.must('POST', `/students/${bela.id}/card`);
  const fresh = await cardOf(bela);
  expect([(await holder(lost)).status, (await holder(fresh)).status]).toEqual([404, 200]);
  const directory = JSON.stringify(await guard.must('GET', '/pupil-directory'));
  expect([directory.includes(lost), directory.includes(fresh)]).toEqual([false, true]);
  expect((await scanning()).cardsVersion).not.toBe(before.cardsVersion);
});

test('barred staff can neither print nor replace that card', async () => {
  const office = await school.addStaff('office');
  await head.must('POST', `/students/${asha.id}/bars`, { name: 'X Y', emails: [office.email] });
  expect(await names({}, office)).toEqual(['Bela', 'Chetan']);
  expect((await office.post(`/students/${asha.id}/card`)).status).toBe(403);
});

test('the gate knows who is being searched for, and a scan does not end the search', async () => {
  await head.must('POST', `/students/${chetan.id}/missing`, {});
  await sight(guard, chetan, 'gate-in', { byName: true });
  expect((await scanning()).missing).toEqual([{ studentId: chetan.id }]);
});

test("a withdrawn pupil's card stops working", async () => {
  const card = await cardOf(bela);
  await head.must('POST', `/students/${bela.id}/withdraw`, { lastDay: app.today() });
  app.clock.advance(86_400);
  expect((await holder(card)).status).toBe(404);
});
