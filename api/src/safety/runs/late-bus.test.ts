import { addSecondParent, setBarred } from '#testing/bars';
import { addBusload, endRun, pass, startRun, tick } from '#testing/runs';
import { createSchool } from '#testing/school';
import { at, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();

/** At 08:00, with every rider's guardian having said that she left for school. */
async function morning(size: number, details = {}) {
  app.clock.set(at('08:00'));
  const school = await createSchool(app, details);
  const load = await addBusload(app, school, size, { families: size, name: 'Bus 4' });
  const { head } = school;
  const { bus, pupils, parents, classId } = load;
  return {
    ...{ ...load, school, head },
    haveLeft: () => Promise.all(parents.map((parent, n) => parent.mark(pupils[n], 'present'))),
    delay: (minutes: number, who = head) =>
      who.must('POST', `/buses/${bus.id}/delays`, { minutes }),
    saveAbsent: () =>
      head.must('PUT', `/classes/${classId}/registers/${app.today()}`, {
        marks: pupils.map(({ id }) => ({ studentId: id, status: 'absent' })),
      }),
    async missing() {
      await app.settled();
      const { items } = await head.must('GET', '/issues');
      return items
        .flatMap((each) => (each.kind === 'missing' && !each.accountedFor ? each.studentName : []))
        .sort();
    },
  };
}

test('a late bus is one notice to each of its families, in their language, and to no barred adult', async () => {
  const { school, head, pupils, parents, attendant, delay, told } = await morning(2);
  const walker = await school.addPupil();
  const father = await addSecondParent(app, school, pupils[0]);
  await setBarred(head, pupils[0], father, true);
  await app.db.query(`update account set language = 'hi' where id = $1`, [parents[1].id]);
  await delay(20, attendant);
  await delay(20);

  expect(await told(pupils[0])).toEqual([expect.stringContaining('Bus 4 is 20 minutes late')]);
  expect(await told(pupils[1])).toEqual([expect.stringContaining('20 मिनट')]);
  for (const other of [walker, father]) expect(await told(other)).toEqual([]);
  expect((await head.must('GET', '/notices')).items).toMatchObject([{ families: 2 }]);
  await delay(45);
  expect(await told(pupils[0])).toHaveLength(2);
});

test('a school that is not approved can declare one, and no family is sent anything', async () => {
  const { pupils, delay, told } = await morning(1, { approvedAt: null });
  await delay(20);
  expect(await told(pupils[0])).toEqual([]);
});

test('"absent" alarms nobody for that long, except for a child who was not at her stop, and then does by itself', async () => {
  const { bus, attendant, pupils, haveLeft, delay, saveAbsent, missing } = await morning(3);
  await haveLeft();
  await delay(20);
  const runId = await startRun(attendant, bus);
  await tick(attendant, runId, 'not-seen', [pupils[0]]);
  await tick(attendant, runId, 'boarded', [pupils[2]]);
  await saveAbsent();
  await pass(app, 19);
  expect(await missing()).toEqual(['Rider 01']);
  await pass(app, 1);
  expect(await missing()).toEqual(['Rider 01', 'Rider 02']);

  // The child aboard waits until the run is overdue, after its 90 minutes and the 20.
  await pass(app, 89);
  expect(await missing()).toHaveLength(2);
  await pass(app, 1);
  expect(await missing()).toHaveLength(3);
});

test('meanwhile the register has its riders on their way, and a family reads that and no absence', async () => {
  const { bus, attendant, head, pupils, parents, classId, ...steps } = await morning(2);
  const approaches = async () => {
    const { items } = await head.must('GET', `/classes/${classId}/registers/${app.today()}`);
    return items.map(({ approach }) => approach && `${approach.kind} ${approach.bus}`);
  };
  const atHome = async () => [
    (await whereIs(parents[0], pupils[0])).standing,
    (await parents[0].must('GET', `/students/${pupils[0].id}/attendance/${app.today()}`))
      .schoolStatus,
    (await parents[0].must('GET', `/students/${pupils[0].id}/attendance`)).items[0].schoolStatus,
  ];
  await steps.haveLeft();
  await tick(attendant, await startRun(attendant, bus), 'boarded', [pupils[1]]);
  expect(await approaches()).toEqual([undefined, 'on-the-way Bus 4']);
  await steps.delay(20);
  await steps.saveAbsent();
  await app.settled();
  expect(await approaches()).toEqual(['on-the-way Bus 4', 'on-the-way Bus 4']);
  expect(await atHome()).toEqual(['on-the-way', null, null]);
  expect((await head.must('GET', '/monitoring/picture')).counts.unaccounted).toBe(0);
  await pass(app, 20);
  expect(await approaches()).toEqual([undefined, 'on-the-way Bus 4']);
  expect(await atHome()).toEqual(['missing', 'absent', 'absent']);
});

test('those who are ticked off are marked late in one action, and the others are absent once the run ends', async () => {
  const { bus, attendant, head, pupils, watched, told, ...steps } = await morning(3);
  const came = pupils.slice(0, 2);
  await steps.haveLeft();
  await steps.delay(60);
  await steps.saveAbsent();
  const runId = await startRun(attendant, bus);
  await tick(attendant, runId, 'boarded', came);
  await pass(app, 10);
  await tick(attendant, runId, 'seen', came);
  expect(await steps.missing()).toEqual([]);
  await endRun(attendant, runId);
  expect(await steps.missing()).toEqual(['Rider 03']);
  expect((await watched()).runs).toMatchObject([{ done: 2, waiting: 1, toMarkLate: [{}, {}] }]);

  const markLate = (body) => head.must('POST', `/runs/${runId}/late-arrivals`, body);
  expect(await markLate({ studentIds: [pupils[2].id] })).toEqual({ marked: 0 });
  expect([await markLate({}), await markLate({})]).toEqual([{ marked: 2 }, { marked: 0 }]);
  const register = await head.must('GET', `/classes/${steps.classId}/registers/${app.today()}`);
  expect(register.items.map(({ schoolStatus }) => schoolStatus)).toEqual([
    'late',
    'late',
    'absent',
  ]);
  await pass(app, 60);
  expect(await steps.missing()).toEqual(['Rider 03']);
  expect(await told(came[0])).toEqual([expect.stringContaining('minutes late')]);
});

test('a delay that is declared just after the register holds the messages that have not gone', async () => {
  const { pupils, delay, saveAbsent, told } = await morning(1);
  const asked = async () =>
    (await told(pupils[0])).filter((subject) => /without word/.test(subject));
  await saveAbsent();
  await pass(app, 2);
  await delay(30);
  await pass(app, 29);
  expect(await asked()).toEqual([]);
  await pass(app, 1);
  expect(await asked()).toHaveLength(1);
});

test('a busload of whom nobody has come is late without anyone saying so, until it is half an hour overdue', async () => {
  const { bus, attendant, pupils, haveLeft, saveAbsent, missing } = await morning(6);
  await haveLeft();
  const runId = await startRun(attendant, bus);
  await tick(attendant, runId, 'boarded', pupils.slice(2));
  await tick(attendant, runId, 'not-seen', [pupils[0]]);
  await saveAbsent();
  await pass(app, 119);
  expect(await missing()).toEqual(['Rider 01']);
  await pass(app, 1);
  expect(await missing()).toHaveLength(6);
});

test("once another class's register has one of them, the bus has come, and a rider who never boarded is missing", async () => {
  const { school, head, bus, attendant, pupils, haveLeft, saveAbsent, missing } = await morning(4);
  const busmate = await school.addPupil();
  await haveLeft();
  await tick(attendant, await startRun(attendant, bus), 'boarded', [...pupils.slice(1), busmate]);
  await saveAbsent();
  expect(await missing()).toEqual([]);
  await head.mark(busmate, 'present');
  await pass(app, 1);
  expect(await missing()).toEqual(['Rider 01']);
});

test('a delay on the way home holds no absence', async () => {
  const { head, bus, haveLeft, saveAbsent, missing } = await morning(1);
  await haveLeft();
  await head.must('POST', `/buses/${bus.id}/delays`, { minutes: 30, direction: 'home' });
  await saveAbsent();
  expect(await missing()).toEqual(['Rider 01']);
});
