import { jest } from '@jest/globals';
import { Savers } from '#platform/savers';
import { lockClasses } from '#core/school/roster/lock-classes';
import { createSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { lockImports } from '../files/lock-imports.js';
import { formOf, openOffice } from '../files/testing/office.js';

const app = useApp();
const FILE = 'Name,Class\nRavi Das,5-A';

const waitingForLocks = async () =>
  (
    await app.db.query(
      `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
    )
  ).length;

async function expectNeighbourServed(neighbour) {
  const pupil = await neighbour.addPupil();
  await neighbour.head.mark(pupil, 'present');
  expect((await neighbour.head.get('/students')).status).toBe(200);
}

test("twenty imports of one school hold one connection, and another school's goes past them", async () => {
  const [busy, neighbour] = [await openOffice(app), await openOffice(app)];
  const statuses = [];
  let imports;
  await app.db.transaction(async (holder) => {
    await lockImports(holder, busy.id);
    imports = Array.from({ length: 20 }, async () => statuses.push((await busy.send(FILE)).status));
    await eventually(async () =>
      expect([statuses, await waitingForLocks()]).toEqual([Array(9).fill(429), 1]),
    );
    await expectNeighbourServed(neighbour);
    expect(await neighbour.load(FILE)).toMatchObject({ created: 1 });
  });
  await Promise.all(imports);
  expect(statuses.slice(9)).toEqual(Array(11).fill(200));
  expect(await busy.pupils()).toHaveLength(1);
});

test("uploads that are given up while they wait do not keep the school's turn", async () => {
  const office = await openOffice(app);
  const givenUp = new AbortController();
  const upload = () =>
    fetch(`${app.url}/api/v1/roster/imports`, {
      method: 'POST',
      headers: { authorization: `Bearer ${office.head.token}` },
      body: formOf('Name,Class\nMira Sen,5-A'),
      signal: givenUp.signal,
    });
  let first;
  await app.db.transaction(async (holder) => {
    await lockImports(holder, office.id);
    first = office.send(FILE);
    await eventually(async () => expect(await waitingForLocks()).toBe(1));
    const waiting = Array.from({ length: 11 }, upload);
    // The eleventh is refused only once ten are in line.
    expect((await Promise.race(waiting)).status).toBe(429);
    givenUp.abort();
    await Promise.allSettled(waiting);
  });
  expect((await first).status).toBe(200);
  await eventually(async () => expect((await office.send(FILE)).status).toBe(200));
});

test("one school's slow requests leave connections for another's, and for its own saves", async () => {
  const [busy, neighbour] = [await createSchool(app), await createSchool(app)];
  const pupil = await busy.addPupil();
  await busy.head.mark(pupil, 'absent');
  const [{ id }] = await busy.head.issuesOf(pupil);
  let requests;
  await app.db.transaction(async (holder) => {
    await holder.query('lock table subject');
    await lockClasses(holder, [busy.classId]);
    requests = Array.from({ length: 12 }, () => [
      busy.head.get('/subjects'),
      busy.head.patch(`/issues/${id}`, { resolved: true }),
    ]).flat();
    await eventually(async () => expect(await waitingForLocks()).toBe(5));
    await expectNeighbourServed(neighbour);
    await busy.head.mark(await busy.addPupil(), 'present');
  });
  expect(new Set((await Promise.all(requests)).map(({ status }) => status))).toEqual(
    new Set([200]),
  );
});

test("a parent's save counts as the school's own, and a refused one as nobody's", async () => {
  const [school, other] = [await createSchool(app), await createSchool(app)];
  const { pupil, parent } = await school.addFamily();
  await app.settled();
  const note = jest.spyOn(Savers.prototype, 'note');
  const day = `/students/${pupil.id}/attendance/${app.today()}`;
  expect((await other.head.put(day, { status: 'present' })).status).toBe(404);
  await parent.mark(pupil, 'present');
  expect(new Set(note.mock.calls.flat())).toEqual(new Set([school.id]));
  note.mockRestore();
});

test("a register opens while the school's other reads are stuck", async () => {
  const { head, classId } = await createSchool(app);
  let reads;
  await app.db.transaction(async (holder) => {
    await holder.query('lock table subject');
    reads = Array.from({ length: 4 }, () => head.get('/subjects'));
    await eventually(async () => expect(await waitingForLocks()).toBe(3));
    await head.must('GET', `/classes/${classId}/registers/${app.today()}`);
  });
  expect((await Promise.all(reads)).map(({ status }) => status)).toEqual(Array(4).fill(200));
});

test('an account has twenty sockets at most, and closing one makes room', async () => {
  const school = await createSchool(app);
  const tries = await Promise.allSettled(
    Array.from({ length: 23 }, () => listen(app, school.head.token)),
  );
  const open = tries.flatMap(({ value }) => value ?? []);
  expect(tries.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
    Array(3).fill('too-many-sockets'),
  );

  open.push(await listen(app, (await school.addStaff('office')).token));
  open.shift().socket.close();
  open.push(await eventually(() => listen(app, school.head.token)));
  for (const { socket } of open) socket.close();
});
