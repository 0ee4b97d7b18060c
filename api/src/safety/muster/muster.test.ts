import { randomUUID } from 'node:crypto';
import { hadRealMuster } from '#core/safety/muster/had-real-muster';
import { MORNING } from '#testing/app';
import { createSchool, type TestSchool } from '#testing/school';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
const TODAY = '2026-07-22';
let school: TestSchool, head, teacher;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  head = school.head;
  teacher = await school.addStaff('teacher', { classId: school.classId });
});

const at = (time: string, day = TODAY) => app.clock.set(`${day}T${time}:00+05:30`);
const start = (isDrill = true) => head.must('POST', '/musters', { isDrill });
const recordOf = ({ id }) => head.must('GET', `/musters/${id}`);
const end = ({ id }) => head.post(`/musters/${id}/end`);
const callOff = ({ id }) => head.post(`/musters/${id}/call-off`, { reason: 'A slip' });
const offSite = (who, { id }, pupil, where: string | null = 'At a match') =>
  who.post(`/musters/${id}/off-site`, { studentIds: [pupil.id], where });

async function add(name: string, status?: string, more = {}) {
  const pupil = await school.addPupil({ name, ...more });
  if (status) await head.mark(pupil, status);
  return pupil;
}

async function tick(who, pupil, more = {}) {
  const sighting = { id: randomUUID(), studentId: pupil.id, kind: 'seen', byName: false, ...more };
  await who.must('POST', '/sightings', { sightings: [sighting] });
  return sighting.id;
}

async function standings({ id }, who = head, query = '') {
  const { items } = await who.must('GET', `/musters/${id}/pupils${query}`);
  return Object.fromEntries(items.map(({ name, standing }) => [name, standing]));
}

async function typesSentTo({ id }) {
  await app.settled();
  const rows = await app.db.query(
    `select content ->> 'type' as type from delivery where account_id = $1 and channel = 'mail' order by created_at`,
    [id],
  );
  return rows.map(({ type }) => type);
}

describe('starting', () => {
  test('every member of staff hears of a drill, and no family and no other school does', async () => {
    const guard = await school.addStaff('guard');
    await guard.must('PATCH', '/account/alerts', { mail: false });
    const { parent } = await school.addFamily();
    const stranger = (await createSchool(app)).head;
    const ears = await Promise.all(
      [teacher, guard, parent, stranger].map(({ token }) => listen(app, token)),
    );
    const muster = await start();

    for (const ear of ears.slice(0, 2)) {
      await eventually(() => expect(ear.stale()).toContain('muster'));
      expect(ear.alerts()).toMatchObject([
        { type: 'muster', text: expect.stringMatching(/^DRILL/), path: '/school-dashboard/muster' },
      ]);
    }
    await app.mailTo(guard.email, /^DRILL/);
    expect(await guard.must('GET', '/muster')).toEqual({ muster });
    expect(await stranger.must('GET', '/muster')).toEqual({ muster: null });
    expect(await typesSentTo(parent)).toEqual([]);
    for (const ear of ears.slice(2)) expect([...ear.stale(), ...ear.alerts()]).toEqual([]);
    ears.forEach(({ socket }) => socket.close());
  });

  test('two starts at once make one muster and one message', async () => {
    const [first, second] = await Promise.all([start(), start()]);
    expect(second).toEqual(first);
    expect(await typesSentTo(teacher)).toEqual(['muster-started']);
  });

  test('a real muster replaces a drill and counts afresh, and a drill never replaces it', async () => {
    const asha = await add('Asha', 'present');
    const drill = await start();
    await tick(teacher, asha);
    expect(await hadRealMuster(app.db, school.id, TODAY)).toBe(false);
    const real = await start(false);

    await app.mailTo(teacher.email, /^EMERGENCY/);
    expect(await recordOf(drill)).toMatchObject({ outcome: 'replaced', counts: { found: 1 } });
    expect(await standings(real)).toEqual({ Asha: 'unaccounted' });
    expect(await start()).toEqual(real);
    expect(await hadRealMuster(app.db, school.id, TODAY)).toBe(true);
    expect((await head.must('GET', '/musters')).items.map(({ id }) => id)).toEqual([
      real.id,
      drill.id,
    ]);
  });

  test('it must be said whether it is a drill', async () => {
    const { status, body } = await head.post('/musters', {});
    expect([status, body.errors[0].field]).toEqual([400, 'isDrill']);
  });
});

describe('the list', () => {
  test('it has those at school, the unmarked as unknown, and the absent and on leave apart', async () => {
    const { pupil, parent } = await school.addFamily({ name: 'Esha' });
    const note = { from: '2026-07-24', to: '2026-07-24', reason: 'A wedding' };
    await parent.must('POST', `/students/${pupil.id}/leave-notes`, note);
    const [{ id }] = (await head.must('GET', '/leave-notes')).items;
    await head.must('POST', `/leave-notes/${id}/accept`);
    at('08:05', '2026-07-24');
    await add('Asha', 'present');
    const bela = await add('Bela', 'absent');
    await add('Chand');
    await add('Left', undefined, { lastDay: '2026-07-23' });
    const muster = await start();

    const list = { Asha: 'unaccounted', Bela: 'absent', Chand: 'unknown', Esha: 'leave' };
    expect(await standings(muster, teacher)).toEqual(list);
    const guard = await school.addStaff('guard');
    expect(await standings(muster, guard)).toEqual({
      ...list,
      ...{ Bela: 'not-expected', Esha: 'not-expected' },
    });
    await tick(guard, bela);
    expect(await standings(muster, guard, `?studentIds=${bela.id}`)).toEqual({ Bela: 'found' });
    expect(await head.must('GET', `/students/${bela.id}/attendance/2026-07-24`)).toMatchObject({
      schoolStatus: 'absent',
    });
  });

  test('a shift that has not begun or has ended is not expected, but a child who stayed back is', async () => {
    const classId = await school.addClass('6th', 'A');
    await head.must('PUT', '/school/first-shift', {
      ...{ name: 'Morning', bellTime: '08:00', endTime: '12:00' },
    });
    await head.must('POST', '/shifts', {
      ...{ name: 'Afternoon', bellTime: '13:00', endTime: '17:00', classIds: [classId] },
    });
    await add('Asha', 'present');
    const bela = await add('Bela', 'present');
    await add('Chand', undefined, { classId });
    const morning = await start();
    expect(await standings(morning, head, `?classId=${classId}`)).toEqual({
      Chand: 'not-expected',
    });
    await callOff(morning);

    at('12:20');
    await tick(teacher, bela, { place: 'Library' });
    at('13:10');
    expect(await standings(await start())).toEqual({
      ...{ Asha: 'not-expected', Bela: 'unaccounted', Chand: 'unknown' },
    });
  });

  test.each([
    ['a Sunday', '2026-07-26'],
    ['a closed day', '2026-07-23'],
  ])('on %s only a child who has been seen is expected', async (_, day) => {
    const closure = { name: 'Rain', from: '2026-07-23', to: '2026-07-23' };
    await head.must('POST', '/calendar/closures', closure);
    at('10:00', day);
    await add('Asha');
    await tick(teacher, await add('Bela'), { place: 'Rehearsal' });
    expect(await standings(await start())).toEqual({ Asha: 'not-expected', Bela: 'unaccounted' });
  });

  test('a child who arrives or is released moves, and a register finds nobody', async () => {
    const [asha, bela] = [await add('Asha', 'present'), await add('Bela', 'absent')];
    const chand = await add('Chand');
    const muster = await start();
    await tick(teacher, asha);
    await tick(teacher, asha, { kind: 'released', to: asha.contactId });
    await head.correct(bela, 'late');
    await offSite(teacher, muster, chand);
    await teacher.mark(chand, 'present');
    expect(await standings(muster)).toEqual({
      ...{ Asha: 'released', Bela: 'unaccounted', Chand: 'unaccounted' },
    });

    await tick(teacher, asha);
    expect(await standings(muster)).toMatchObject({ Asha: 'found' });
  });
});

describe('ticks', () => {
  test("any adult ticks any child, the head hears of it, and a tick's maker can undo it", async () => {
    const asha = await add('Asha', 'present');
    await add('Bela', 'present');
    const other = await school.addStaff('teacher', { classId: await school.addClass('6th', 'A') });
    const guard = await school.addStaff('guard');
    const muster = await start();
    await app.settled();
    const ear = await listen(app, head.token);
    const id = await tick(other, asha);

    await eventually(() => expect(ear.stale()).toContain('day'));
    ear.socket.close();
    expect((await recordOf(muster)).classes).toMatchObject([
      { name: '5th-A', counts: { found: 1, unaccounted: 1 }, awaited: ['Bela'], completeAt: null },
    ]);
    const voidable = async (who) =>
      (await who.must('GET', `/musters/${muster.id}/pupils`)).items[0].tickIds;
    expect(await Promise.all([other, teacher, guard].map(voidable))).toEqual([[id], [id], []]);
    await other.must('POST', `/sightings/${id}/void`, { reason: 'The wrong child' });
    expect(await standings(muster)).toEqual({ Asha: 'unaccounted', Bela: 'unaccounted' });
    expect(await head.issuesOf(asha)).toEqual([]);
  });

  test('a tick counts by when it was made, on a clock that is wrong too', async () => {
    const [asha, bela] = [await add('Asha', 'present'), await add('Bela', 'present')];
    at('10:00');
    const muster = await start();
    at('10:05');
    const seen = ({ id }, time: string) => ({
      ...{ id: randomUUID(), studentId: id, kind: 'seen', at: `${TODAY}T${time}:00Z` },
    });
    const sightings = [seen(asha, '00:59'), seen(bela, '01:01')];
    await teacher.must('POST', '/sightings', { sentAt: `${TODAY}T01:05:00Z`, sightings });
    expect(await standings(muster)).toEqual({ Asha: 'unaccounted', Bela: 'found' });
  });

  test.each([
    ['a drill', true, [], []],
    ['a real muster', false, ['handover'], ['The teacher counted Asha at the muster.']],
  ])('what a family who follows handovers gets in %s', async (_, isDrill, sent, shown) => {
    const { pupil, parent } = await school.addFamily({ name: 'Asha' });
    await parent.must('PATCH', '/account/alerts', { handovers: true });
    await start(isDrill);
    await tick(teacher, pupil);
    const { state, items } = await parent.must('GET', `/students/${pupil.id}/whereabouts`);
    expect([state, items.map(({ text }) => text)]).toEqual(['at-school', shown]);
    expect(await typesSentTo(parent)).toEqual(sent);
  });

  test('Report missing in a drill is real, and only a tick by name ends the search', async () => {
    const asha = await add('Asha', 'present');
    const muster = await start();
    await teacher.must('POST', `/students/${asha.id}/missing`, {});
    await app.mailTo(asha.email, /Missing/);
    app.clock.advance(5);
    await tick(teacher, asha);
    expect(await standings(muster)).toEqual({ Asha: 'missing' });

    await tick(teacher, asha, { byName: true });
    expect(await standings(muster)).toEqual({ Asha: 'found' });
    expect(await head.issuesOf(asha)).toMatchObject([{ accountedFor: true }]);
  });

  test("off site is for the class's own staff, is saved whole, and can be taken back", async () => {
    const asha = await add('Asha');
    const bela = await add('Bela', undefined, { classId: await school.addClass('6th', 'A') });
    const muster = await start();
    const both = { studentIds: [asha.id, bela.id], where: 'At a match' };
    const { status, body } = await teacher.post(`/musters/${muster.id}/off-site`, both);
    expect([status, body.errors[0].field]).toEqual([404, 'studentIds.1']);
    expect(await standings(muster)).toEqual({ Asha: 'unknown', Bela: 'unknown' });

    await head.must('POST', `/musters/${muster.id}/off-site`, both);
    const { items } = await teacher.must('GET', `/musters/${muster.id}/pupils`);
    expect(items.map(({ note }) => note)).toEqual(['At a match', null]);
    await offSite(teacher, muster, asha, null);
    expect(await standings(muster)).toEqual({ Asha: 'unknown', Bela: 'off-site' });
  });
});

describe('ending', () => {
  test('it waits for every child, keeps its record as it stood, and appends what comes later', async () => {
    const [asha, bela] = [await add('Asha', 'present'), await add('Bela', 'present')];
    const [chand, dev] = [await add('Chand'), await add('Dev', 'absent')];
    at('10:00');
    const muster = await start();
    const wrong = await tick(teacher, asha);
    const refused = await end(muster);
    expect([refused.status, refused.body.detail]).toEqual([
      409,
      'Still to be accounted for (2): Bela (5th-A), Chand (5th-A)',
    ]);

    await offSite(teacher, muster, chand);
    at('10:04');
    await teacher.must('POST', `/students/${bela.id}/missing`, {});
    at('10:06');
    const ended = (await end(muster)).body;
    expect(ended).toMatchObject({ outcome: 'complete', endedBy: 'The head' });
    expect((await end(muster)).body).toEqual(ended);
    const { text } = await app.mailTo(teacher.email, /The DRILL ended at 10:06/);
    expect(text).toContain('Children still missing: 1');
    const record = await recordOf(muster);
    expect(record).toMatchObject({
      counts: { found: 1, missing: 1, 'off-site': 1, absent: 1, unaccounted: 0, unknown: 0 },
      classes: [{ completeAt: expect.stringMatching(/T04:34/) }],
      exceptions: [
        { name: 'Bela', standing: 'missing', by: 'The teacher' },
        { name: 'Chand', standing: 'off-site', note: 'At a match' },
        { name: 'Dev', standing: 'absent' },
      ],
      later: [],
    });

    at('10:20');
    await tick(teacher, dev, { at: `${TODAY}T10:02:00+05:30` });
    await teacher.must('POST', `/sightings/${wrong}/void`, { reason: 'Her twin' });
    await tick(teacher, bela, { byName: true, place: 'Library' });
    await tick(teacher, chand);
    const after = await recordOf(muster);
    expect({ ...after, later: [] }).toEqual(record);
    expect(after.later.map((each) => each.text)).toEqual([
      'The teacher saw Dev at school.',
      'The teacher took back a sighting of Asha: Her twin',
      'The teacher saw Bela: Library.',
    ]);
    expect((await teacher.get(`/musters/${muster.id}/pupils`)).status).toBe(409);
    expect((await offSite(teacher, muster, chand, null)).status).toBe(409);
  });

  test('a mistake can be called off, but a count that is under way cannot', async () => {
    const asha = await add('Asha', 'present');
    await add('Bela', 'present');
    const mistake = await start(false);
    await tick(teacher, asha);
    expect((await callOff(mistake)).body).toMatchObject({ outcome: 'called-off' });
    await app.mailTo(teacher.email, /called off/);
    expect((await recordOf(mistake)).exceptions).toMatchObject([
      { name: 'Bela', standing: 'unaccounted' },
    ]);
    expect(await hadRealMuster(app.db, school.id, TODAY)).toBe(false);

    const muster = await start();
    app.clock.advance(6 * 60);
    expect((await recordOf(muster)).mayCallOff).toBe(true);
    await tick(teacher, asha);
    expect((await callOff(muster)).status).toBe(409);
  });

  test("one that is left running counts none of the next day's sightings, and stands in no way", async () => {
    const asha = await add('Asha', 'present');
    const old = await start();
    at('08:30', '2026-07-23');
    await tick(teacher, asha);
    expect((await head.must('GET', '/muster')).muster.isLeftRunning).toBe(true);

    expect(await start()).toMatchObject({ date: '2026-07-23', isLeftRunning: false });
    expect(await recordOf(old)).toMatchObject({
      outcome: 'left-running',
      exceptions: [{ name: 'Asha', standing: 'unaccounted' }],
    });
  });

  test('a tick after midnight counts for a muster that began before it', async () => {
    const asha = await add('Asha', 'present');
    at('23:58');
    const muster = await start(false);
    at('00:03', '2026-07-23');
    await tick(teacher, asha);
    expect((await end(muster)).status).toBe(200);
  });
});
