import { randomUUID } from 'node:crypto';
import { lockClasses } from '#core/school/roster/lock-classes';
import { addSecondParent } from '#testing/bars';
import { Client } from '#testing/client';
import { MORNING } from '#testing/app';
import { createSchool } from '#testing/school';
import { at, sight, sighting, whereIs } from '#testing/sightings';
import { listen } from '#testing/socket';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
const TODAY = '2026-07-22';
let school, head, teacher, pupil, parent;

beforeEach(async () => {
  app.clock.set(MORNING);
  school = await createSchool(app);
  ({ head } = school);
  teacher = await school.addStaff('teacher', { classId: school.classId });
  ({ pupil, parent } = await school.addFamily());
});

const issue = async (who = head) => (await who.issuesOf(pupil))[0];
const report = (who = teacher, body = {}) =>
  who.must('POST', `/students/${pupil.id}/missing`, body);
const reply = async (who, answer) =>
  who.must('POST', `/issues/${(await issue()).id}/replies`, { answer });
const resolve = async (who, resolved = true) =>
  who.must('PATCH', `/issues/${(await issue()).id}`, { resolved });
const register = (status, more = {}, mark = {}) =>
  teacher.must('PUT', `/classes/${school.classId}/registers/${TODAY}`, {
    marks: [{ studentId: pupil.id, status, ...mark }],
    ...more,
  });
const marks = async () => {
  const day = await head.must('GET', `/students/${pupil.id}/attendance/${TODAY}`);
  return [day.parentStatus, day.schoolStatus, day.history.length];
};
async function mailed(who, subject: RegExp) {
  await app.settled();
  return (await app.mails(who.email)).filter((mail) => subject.test(mail.subject));
}

/** In school since the morning, and not at the count after lunch. */
async function goMissingAtLunch() {
  await parent.mark(pupil, 'present');
  await register('present');
  app.clock.set(at('12:40'));
  await sight(teacher, pupil, 'not-seen');
}

describe('the causes', () => {
  test('marks that disagree alert the family at once', async () => {
    await parent.mark(pupil, 'present');
    await register('absent');
    expect(await issue()).toMatchObject({ cause: 'marks', causes: ['marks'], held: false });
    expect(await mailed(parent, /^Missing/)).toHaveLength(1);
    expect((await whereIs(parent, pupil)).state).toBe('missing');
  });

  test('Report missing alerts family and staff at once, and changes no mark', async () => {
    await register('present');
    app.clock.set(at('12:40'));
    const body = { note: 'Climbed the wall', place: 'Playground', lastSeenAt: at('12:15') };
    expect(await report(teacher, body)).toMatchObject({
      ...{ kind: 'missing', cause: 'reported', causes: ['reported'], held: false, date: TODAY },
    });
    const [mail] = await mailed(parent, /^Missing/);
    expect(mail.text).toContain(
      'reported Asha Rao missing at 12:40. Last seen: Playground, 12:15.',
    );
    expect(await mailed(head, /^Missing/)).toHaveLength(1);
    expect(await marks()).toEqual([null, 'present', 1]);
    const { timeline } = await head.must('GET', `/issues/${(await issue()).id}`);
    expect(timeline.map(({ text }) => text)).toContain('The teacher wrote: “Climbed the wall”');
  });

  test.each([
    ['no mark at all', () => null],
    ['a child on leave', () => register('leave')],
    ['a child who has gone home', () => sight(head, pupil, 'released', { to: pupil.contactId })],
    [
      'a closed day',
      () => head.must('POST', '/calendar/closures', { from: TODAY, to: TODAY, name: 'Rain' }),
    ],
  ])('Report missing is real with %s', async (_, before) => {
    await before();
    await report();
    expect(await mailed(parent, /^Missing/)).toHaveLength(1);
    expect((await whereIs(head, pupil)).state).toBe('missing');
  });

  test('a second report joins the search, and alerts nobody again', async () => {
    await Promise.all([report(), report(head)]);
    expect(await head.issuesOf(pupil)).toMatchObject([{ causes: ['reported'] }]);
    expect(await mailed(parent, /^Missing/)).toHaveLength(1);
  });

  test('not seen after being in school: staff at once, the family after five minutes', async () => {
    await goMissingAtLunch();
    expect(await issue()).toMatchObject({ kind: 'missing', cause: 'roll', held: true });
    expect(await mailed(teacher, /^Missing/)).toHaveLength(1);
    expect((await whereIs(head, pupil)).state).toBe('missing');
    expect(await whereIs(parent, pupil)).toMatchObject({ state: 'checking', items: [] });
    expect((await issue(parent)).description).toMatch(/was not counted just now/);

    app.clock.advance(280);
    expect(await mailed(parent, /^Missing/)).toEqual([]);
    app.clock.advance(25);
    expect(await mailed(parent, /^Missing/)).toHaveLength(1);
    expect(await whereIs(parent, pupil)).toMatchObject({
      state: 'missing',
      items: [{ kind: 'not-seen' }],
    });
  });

  test('a child who is found during the hold never alarms her family', async () => {
    await goMissingAtLunch();
    await sight(teacher, pupil, 'seen', { place: 'Library' });
    app.clock.advance(600);
    expect(await mailed(parent, /^(Missing|All clear)/)).toEqual([]);
    expect(await mailed(teacher, /^All clear/)).toHaveLength(1);
    expect(await issue(parent)).toMatchObject({ accountedFor: true, active: false });
  });

  test('Report missing ends the hold at once', async () => {
    await goMissingAtLunch();
    expect(await report()).toMatchObject({
      cause: 'roll',
      causes: ['roll', 'reported'],
      held: false,
    });
    expect(await mailed(parent, /^Missing/)).toHaveLength(1);
  });

  test("not seen after a guardian's present, with no register taken", async () => {
    await parent.mark(pupil, 'present');
    await sight(teacher, pupil, 'not-seen');
    expect(await issue()).toMatchObject({ cause: 'roll', held: true });
    await register('absent');
    expect(await issue()).toMatchObject({ causes: ['roll', 'marks'], held: false });
    expect(await mailed(parent, /^Missing/)).toHaveLength(1);
  });

  test.each([
    ['nobody expected her', () => null],
    ['she is absent', () => parent.mark(pupil, 'absent').then(() => register('absent'))],
    [
      'she has been collected',
      () => register('present').then(() => sight(head, pupil, 'released', { to: pupil.contactId })),
    ],
  ])('not seen raises nothing when %s', async (_, before) => {
    await before();
    app.clock.set(at('12:40'));
    await sight(teacher, pupil, 'not-seen');
    expect(await head.issuesOf(pupil)).toEqual([]);
  });

  test("nor does a guardian's present that follows her arrival", async () => {
    await sight(teacher, pupil, 'not-seen');
    await register('late');
    await parent.mark(pupil, 'present');
    expect(await head.issuesOf(pupil)).toEqual([]);
  });

  test("leave that a guardian's present has lifted is no register", async () => {
    const days = { from: TODAY, to: TODAY, reason: 'Fever' };
    const note = await parent.must('POST', `/students/${pupil.id}/leave-notes`, days);
    await head.must('POST', `/leave-notes/${note.id}/accept`);
    await parent.mark(pupil, 'present');
    await sight(teacher, pupil, 'not-seen');
    expect(await issue()).toMatchObject({ kind: 'missing', cause: 'roll' });
  });

  test('a register counts from when it was taken, however late it arrives', async () => {
    app.clock.set(at('12:40'));
    await sight(head, pupil, 'not-seen');
    app.clock.set(at('13:00'));
    // The phone's clock is three hours slow.
    await register('present', { takenAt: at('05:05'), sentAt: at('10:00') });
    expect(await issue()).toMatchObject({ kind: 'missing', cause: 'roll' });
  });

  test('an unexplained absence becomes the search, and keeps its first cause', async () => {
    await register('absent');
    await app.settled();
    expect(await report()).toMatchObject({ kind: 'missing', causes: ['marks', 'reported'] });
  });

  test('it opens again, each round with its own alert and all-clear', async () => {
    await parent.mark(pupil, 'present');
    await register('absent');
    await reply(teacher, 'found');
    app.clock.set(at('12:40'));
    await report();
    await reply(parent, 'at-home');
    expect(await head.issuesOf(pupil)).toMatchObject([
      { causes: ['reported'], accountedFor: true },
    ]);
    expect(await mailed(parent, /^Missing/)).toHaveLength(2);
    expect(await mailed(parent, /^All clear/)).toHaveLength(2);
  });
});

describe('a search that goes beyond the marks', () => {
  beforeEach(async () => {
    await goMissingAtLunch();
    await report();
  });

  test.each([
    [
      'a default tick, a bulk action or an earlier sighting',
      async () => {
        await sight(teacher, pupil, 'seen', { byName: false });
        const both = [pupil, await school.addPupil()];
        await head.must('POST', '/sightings', { sightings: both.map((p) => sighting(p, 'seen')) });
        const released = both.map((p) => sighting(p, 'released', { to: p.contactId }));
        await head.must('POST', '/sightings', { sightings: released });
        await sight(teacher, pupil, 'seen', { at: at('12:30') });
      },
    ],
    [
      'any marks',
      async () => {
        for (const status of ['absent', 'late', 'holiday', 'absent']) {
          await head.correct(pupil, status);
          await app.settled();
        }
        await head.must('POST', '/issue-arrivals', {
          issueIds: [(await issue()).id],
          reason: 'Bus',
        });
      },
    ],
    [
      "one side's flag, or each in turn",
      async () => {
        await resolve(head);
        await resolve(head, false);
        await resolve(parent);
      },
    ],
    [
      'a closure, a withdrawal or midnight',
      async () => {
        await head.must('POST', '/calendar/closures', { from: TODAY, to: TODAY, name: 'Rain' });
        await head.must('POST', `/students/${pupil.id}/withdraw`, { lastDay: TODAY });
        app.clock.set('2026-07-23T00:10:00+05:30');
      },
    ],
    [
      'voiding its evidence',
      async () => {
        for (const { id } of (await whereIs(head, pupil)).items)
          expect((await head.post(`/sightings/${id}/void`, { reason: 'Slip' })).status).toBe(409);
      },
    ],
  ])('is not ended by %s', async (_, act) => {
    await act();
    expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
    expect((await whereIs(parent, pupil)).state).toBe('missing');
    expect(await mailed(parent, /^All clear/)).toEqual([]);
  });

  test.each([
    ['a later sighting by name', () => sight(teacher, pupil, 'seen'), 'at-school'],
    ['a release', () => sight(head, pupil, 'released', { to: pupil.contactId }), 'gone-home'],
    ["the staff's reply", () => reply(teacher, 'found'), 'at-school'],
    ["a guardian's reply", () => reply(parent, 'at-home'), 'gone-home'],
    [
      "a guardian's link",
      async () => {
        const token = /token=(\S+)/.exec((await app.mailTo(parent.email, /^Missing/)).text)[1];
        await new Client(app).must('POST', '/reply-links/answer', { token, answer: 'at-home' });
      },
      'gone-home',
    ],
    ['both sides resolving', () => resolve(head).then(() => resolve(parent)), 'at-school'],
    [
      'a register that confirms her by name',
      () => register('present', { takenAt: app.db.now.toISOString() }, { endsSearch: true }),
      'at-school',
    ],
  ])('is ended by %s, which leaves the attendance alone', async (_, act, state) => {
    await app.settled();
    await act();
    expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: true });
    expect((await whereIs(parent, pupil)).state).toBe(state);
    expect(await mailed(parent, /^All clear/)).toHaveLength(1);
    expect(await marks()).toEqual(['present', 'present', 2]);
    // Comparing the day again does not bring the evidence back.
    await head.mark(await school.addPupil(), 'present');
    expect((await issue()).accountedFor).toBe(true);
  });

  test.each([
    ['staff', () => reply(teacher, 'found').then(() => reply(teacher, 'not-here'))],
    ['a guardian', () => reply(parent, 'at-home').then(() => reply(parent, 'left-for-school'))],
    [
      'a flag',
      async () => {
        await resolve(head);
        await resolve(parent);
        await resolve(parent, false);
      },
    ],
    [
      'voiding the sighting',
      async () => {
        await sight(teacher, pupil, 'seen');
        const { id } = (await whereIs(head, pupil)).items.at(-1);
        await teacher.must('POST', `/sightings/${id}/void`, { reason: 'Her twin' });
      },
    ],
  ])('starts again at once when its answer is taken back by %s', async (_, act) => {
    await act();
    expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false, held: false });
    expect(await mailed(parent, /^Missing/)).toHaveLength(2);
    await reply(parent, 'at-home');
    expect((await whereIs(head, pupil)).state).toBe('gone-home');
  });

  test('is answered the next morning, and the new day starts afresh', async () => {
    app.clock.set('2026-07-23T06:00:00+05:30');
    await reply(parent, 'at-home');
    expect(await whereIs(parent, pupil)).toMatchObject({ state: 'not-arrived', items: [] });
  });

  test("is ended by seeing her by name the next day, and not by that day's register", async () => {
    app.clock.set('2026-07-23T08:05:00+05:30');
    await teacher.mark(pupil, 'present');
    expect((await issue()).accountedFor).toBe(false);
    await sight(teacher, pupil, 'seen');
    expect((await issue()).accountedFor).toBe(true);
  });
});

describe('sightings and the marks', () => {
  test('seeing a child by name ends a search by the marks, and voiding that starts it again', async () => {
    await parent.mark(pupil, 'present');
    await register('absent');
    await app.settled();
    await sight(head, pupil, 'seen', { place: 'Sick room' });
    expect(await issue()).toMatchObject({ accountedFor: true, schoolStatus: 'absent' });
    const [{ id }] = (await whereIs(head, pupil)).items;
    await head.must('POST', `/sightings/${id}/void`, { reason: 'Another child' });
    expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
  });

  test.each([
    [
      'two people saw the wrong child',
      async () => {
        await parent.mark(pupil, 'present');
        await register('absent').then(() => app.settled());
        for (const who of [head, teacher]) await sight(who, pupil, 'seen');
        return (await whereIs(head, pupil)).items;
      },
    ],
    [
      'she was seen before the register too',
      async () => {
        await sight(head, pupil, 'seen');
        await parent.mark(pupil, 'present');
        await register('absent').then(() => app.settled());
        await sight(head, pupil, 'seen');
        return (await whereIs(head, pupil)).items.slice(1);
      },
    ],
    [
      'the family marked her present after the sighting',
      async () => {
        await register('absent').then(() => app.settled());
        await sight(head, pupil, 'seen');
        await parent.mark(pupil, 'present');
        return (await whereIs(head, pupil)).items;
      },
    ],
  ])('voiding what explained the marks starts a search when %s', async (_, arrange) => {
    for (const { id } of await arrange()) {
      expect((await issue()).accountedFor).toBe(true);
      await head.must('POST', `/sightings/${id}/void`, { reason: 'Her twin' });
    }
    expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
  });

  test.each([
    ['opens again an absence that it had explained', () => null, false],
    [
      'leaves one that both sides had resolved',
      () => resolve(head).then(() => resolve(parent)),
      true,
    ],
  ])('voiding a sighting %s', async (_, before, accountedFor) => {
    await register('absent');
    await before();
    await app.settled();
    await sight(head, pupil, 'seen');
    const [{ id }] = (await whereIs(head, pupil)).items;
    await head.must('POST', `/sightings/${id}/void`, { reason: 'Her twin' });
    expect(await issue()).toMatchObject({ kind: 'unexplained', accountedFor });
  });

  test('a sighting from before the search does not end it once the marks have changed', async () => {
    await parent.mark(pupil, 'present');
    await register('absent').then(() => app.settled());
    await head.correct(pupil, 'holiday').then(() => app.settled());
    await sight(head, pupil, 'seen', { at: at('07:50') });
    expect(await issue()).toMatchObject({ kind: 'missing', accountedFor: false });
    await sight(head, pupil, 'seen');
    expect((await issue()).accountedFor).toBe(true);
  });

  test("a mother's present in the morning does not contradict a father who has the child", async () => {
    const father = await addSecondParent(app, school, pupil);
    await parent.mark(pupil, 'present');
    await register('half-day').then(() => app.settled());
    await sight(teacher, pupil, 'not-seen');
    expect(await reply(father, 'at-home')).toMatchObject({
      causes: ['marks', 'roll'],
      accountedFor: true,
    });
  });

  test('the register of a class that she has left does not touch her issue', async () => {
    const classId = await school.addClass('5th', 'B');
    await head.must('POST', `/students/${pupil.id}/transfer`, { classId, from: TODAY });
    await parent.mark(pupil, 'present');
    await head.mark(pupil, 'absent');
    await report(head);
    await teacher.must('PUT', `/classes/${school.classId}/registers/${TODAY}`, {
      marks: [{ studentId: (await school.addPupil()).id, status: 'present' }],
    });
    expect(await issue()).toMatchObject({ schoolStatus: 'absent' });
  });

  test.each(['before', 'after'])(
    'a half-day marked %s two sisters are released together is no issue',
    async (when) => {
      await parent.mark(pupil, 'present');
      await register('present');
      if (when === 'before') await head.correct(pupil, 'half-day').then(() => app.settled());
      const both = [pupil, await school.addPupil()];
      const sightings = both.map((p) => sighting(p, 'released', { to: p.contactId }));
      await head.must('POST', '/sightings', { sightings });
      if (when === 'after') await head.correct(pupil, 'half-day');
      expect((await head.issuesOf(pupil)).filter(({ active }) => active)).toEqual([]);
    },
  );

  test('"never came" voids the sighting that the register was', async () => {
    await register('present');
    await head.correct(pupil, 'absent');
    await sight(teacher, pupil, 'not-seen');
    expect(await whereIs(head, pupil)).toMatchObject({ state: 'not-arrived', markedInAt: null });
    expect(await issue()).toMatchObject({ kind: 'unexplained', causes: ['marks'] });
  });

  test.each(['before', 'after'])(
    'a half-day marked %s an early release is no issue',
    async (when) => {
      await parent.mark(pupil, 'present');
      await register('present');
      app.clock.set(at('11:00'));
      if (when === 'before') await head.correct(pupil, 'half-day').then(() => app.settled());
      await sight(head, pupil, 'released', { to: pupil.contactId });
      if (when === 'after') await head.correct(pupil, 'half-day');
      expect((await head.issuesOf(pupil)).filter(({ active }) => active)).toEqual([]);
      expect((await whereIs(parent, pupil)).state).toBe('gone-home');
      expect(await mailed(parent, /left school early, at 11:00/)).toHaveLength(1);
    },
  );
});

describe('what arrives late', () => {
  test.each([
    ['a sighting', () => sight(head, pupil, 'seen')],
    ['a reply', () => report().then(() => reply(parent, 'at-home'))],
  ])('a not-seen raises nothing after %s, is kept, and the office is told', async (_, answer) => {
    await register('present');
    app.clock.set(at('13:00'));
    await answer();
    const late = sighting(pupil, 'not-seen', { at: at('12:40') });
    for (let n = 0; n < 2; n++) await teacher.must('POST', '/sightings', { sightings: [late] });
    expect((await head.issuesOf(pupil)).filter((each) => !each.accountedFor)).toEqual([]);
    expect((await whereIs(head, pupil)).items[0].id).toBe(late.id);
    expect(await mailed(head, /^Arrived late/)).toHaveLength(1);
  });

  test('a register keeps the time at which it was taken when it is corrected', async () => {
    await parent.mark(pupil, 'present');
    app.clock.set(at('11:00'));
    await sight(head, pupil, 'released', { to: pupil.contactId });
    app.clock.set(at('13:00'));
    await register('present', { takenAt: at('08:05') });
    await head.correct(pupil, 'half-day');
    expect(await head.issuesOf(pupil)).toEqual([]);
    expect((await whereIs(parent, pupil)).state).toBe('gone-home');
  });

  test('a not-seen is not outranked by a default tick since, and its hold counts from now', async () => {
    await register('present');
    app.clock.set(at('14:00'));
    await sight(head, pupil, 'seen', { byName: false });
    await sight(teacher, pupil, 'not-seen', { at: at('12:40') });
    expect(await issue()).toMatchObject({ cause: 'roll', held: true, accountedFor: false });
  });

  test.each([
    ['the register', () => head.mark(pupil, 'present', '2026-07-23')],
    ['a guardian', () => parent.mark(pupil, 'present', '2026-07-23')],
    ['a teacher', () => sight(teacher, pupil, 'seen')],
  ])("yesterday's not-seen tells only the office once %s has the child today", async (_, hear) => {
    await register('present');
    app.clock.set('2026-07-23T07:00:00+05:30');
    await hear();
    await sight(teacher, pupil, 'not-seen', { at: at('12:40') });
    expect(await head.issuesOf(pupil)).toEqual([]);
    expect((await mailed(head, /^Arrived late/))[0].text).toContain('on a later day');
  });

  test("with no word since, yesterday's not-seen starts a search, and its hold counts from now", async () => {
    await register('present');
    app.clock.set('2026-07-23T07:00:00+05:30');
    await sight(teacher, pupil, 'not-seen', { at: at('12:40') });
    expect(await issue()).toMatchObject({ date: '2026-07-22', cause: 'roll', held: true });
    app.clock.advance(301);
    await app.mailTo(parent.email, /^Missing.*22 Jul/);
    expect(await mailed(head, /^Arrived late/)).toEqual([]);
  });

  test('Report missing that arrives after midnight alerts the family, until the child is seen', async () => {
    app.clock.set('2026-07-23T00:05:00+05:30');
    await sight(teacher, pupil, 'not-seen', { at: at('23:50'), report: { note: 'Ran off' } });
    await app.mailTo(parent.email, /^Missing/);
    expect((await whereIs(parent, pupil)).state).toBe('missing');
    app.clock.advance(60);
    await sight(teacher, pupil, 'seen');
    await app.mailTo(parent.email, /^All clear/);
  });

  test('Report missing from a phone that had no signal alerts at once', async () => {
    app.clock.set(at('13:00'));
    await sight(teacher, pupil, 'not-seen', { at: at('12:40'), report: { note: 'Ran off' } });
    expect(await issue()).toMatchObject({ cause: 'reported', held: false });
  });
});

describe('who sees the search', () => {
  beforeEach(async () => {
    await parent.mark(pupil, 'present');
    await register('present');
    await app.db.query(
      `insert into pupil_safety (student_id, school_id, medical_note, custody_note)
       values ($1, $2, 'Asthma', 'Court order')`,
      [pupil.id, school.id],
    );
  });

  test.each(['teacher', 'guard'])(
    'a %s of no class sees and answers only their report',
    async (role) => {
      const [reporter, colleague] = [await school.addStaff(role), await school.addStaff(role)];
      const [own, other] = [await listen(app, reporter.token), await listen(app, colleague.token)];
      const { id } = await report(reporter);
      await eventually(() => expect(own.issues().map((each) => each.id)).toContain(id));
      expect((await colleague.get(`/issues/${id}`)).status).toBe(404);

      const card = await reporter.must('GET', `/issues/${id}`);
      expect(card.confidential).toBeNull();
      const isSpared = !/present|@/.test(JSON.stringify([card, own.updates]));
      expect(isSpared).toBe(role === 'guard');
      await reporter.must('POST', `/issues/${id}/replies`, { answer: 'found' });
      await eventually(() => expect(own.issues().at(-1).accountedFor).toBe(true));
      expect(other.issues()).toEqual([]);
      for (const { socket } of [own, other]) socket.close();
    },
  );

  test("the card has the last sighting, and notes for the class's teacher but not the family", async () => {
    const { id } = await report();
    expect(await teacher.must('GET', `/issues/${id}`)).toMatchObject({
      lastSighting: { text: 'The teacher counted Asha Rao when taking the register.' },
      confidential: { medicalNote: 'Asthma', custodyNote: 'Court order', barred: [] },
    });
    expect(JSON.stringify(await parent.must('GET', `/issues/${id}`))).not.toContain('Court');
  });

  test('the police station and FIR number are recorded once, and end nothing', async () => {
    const { id } = await report();
    const police = { station: 'Saket', firNo: '0123/2026' };
    for (let n = 0; n < 2; n++) await head.must('PUT', `/issues/${id}/police`, police);
    const card = await parent.must('GET', `/issues/${id}`);
    expect(card).toMatchObject({ police, accountedFor: false });
    expect(card.timeline.filter(({ text }) => text.includes('FIR 0123/2026'))).toHaveLength(1);
  });
});

test('a release to a barred adult is kept, and alerts at once', async () => {
  const id = randomUUID();
  await app.db.query(
    `insert into bar (id, school_id, student_id, name, created_at) values ($1, $2, $3, 'Vikram Rao', $4)`,
    [id, school.id, pupil.id, app.db.now],
  );
  await sight(head, pupil, 'released', { to: id });
  expect(await issue()).toMatchObject({ kind: 'missing', cause: 'gate', held: false });
  expect((await mailed(parent, /^Missing/))[0].text).toContain(
    'left with Vikram Rao, who is barred',
  );
  expect(await mailed(parent, /left school early/)).toEqual([]);
});

test.each([
  ['is held', () => null, 1],
  ['has alerted the family', () => report(), 2],
])(
  'a release to a barred adult is told at once during a search that %s',
  async (_, before, count) => {
    const bar = await head.must('POST', `/students/${pupil.id}/bars`, { name: 'Vikram Rao' });
    await goMissingAtLunch();
    await before();
    await app.settled();
    await sight(teacher, pupil, 'released', { to: bar.id });
    const alerts = await mailed(parent, /^Missing/);
    expect(alerts).toHaveLength(count);
    for (const { text } of [alerts[0], (await mailed(head, /^Missing/))[0]])
      expect(text).toContain('left with Vikram Rao');
    expect((await report()).description).toContain('left with Vikram Rao');
  },
);

test('a whole class that is not seen reaches staff in a summary', async () => {
  const pupils = [];
  for (let n = 0; n < 8; n++) pupils.push(await school.addPupil({ name: `Pupil ${n}` }));
  for (const kind of ['seen', 'not-seen'])
    await teacher.must('POST', '/sightings', { sightings: pupils.map((p) => sighting(p, kind)) });
  const mails = await mailed(teacher, /./);
  expect(mails.map(({ text }) => text.match(/Pupil \d/g)?.length >= 8)).toEqual([true]);
  expect(mails[0].text).not.toContain('left for school');
});

test('a pupil with no marks who is reported missing cannot be deleted', async () => {
  const { id } = await school.addPupil();
  await head.must('POST', `/students/${id}/missing`, {});
  expect((await head.send('DELETE', `/students/${id}`)).status).toBe(409);
});

test('Report missing waits its turn for both classes of a pupil who has moved', async () => {
  const [first, last] = await app.db.query(
    'select id from class where id = any($1) order by hashtext(id::text)',
    [[school.classId, await school.addClass('5th', 'B')]],
  );
  const child = await school.addPupil({ classId: first.id });
  await head.mark(child, 'absent').then(() => app.settled());
  app.clock.set('2026-07-23T09:00:00+05:30');
  const move = { classId: last.id, from: '2026-07-23' };
  await head.must('POST', `/students/${child.id}/transfer`, move).then(() => app.settled());
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  // As the end of a muster takes them.
  const [reporting] = await app.db.transaction(async (tx) => {
    await lockClasses(tx, [first.id]);
    const request = head.post(`/students/${child.id}/missing`, {});
    await eventually(async () => expect(await app.db.query(waiting)).not.toEqual([]));
    await lockClasses(tx, [last.id]);
    return [request];
  });
  expect((await reporting).body.kind).toBe('missing');
});
