import { schoolAtHomeTime } from '#testing/closing';
import { at, sight, whereIs } from '#testing/sightings';
import { addShift } from '#testing/shifts';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';

const app = useApp();
beforeAll(() => app.clock.slowDown(10));

test('a pupil who is not handed over goes to the office at 30 minutes, the head at 45, and is missing at 60', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela', 'Chetan']);
  const [asha, bela] = day.pupils;
  await day.head.mark(await day.school.addPupil({ name: 'Absent' }), 'leave');
  await day.pass('14:00');
  await day.takeRoll({ kept: [asha, bela] });
  await day.pass('14:29');
  expect(await day.chases()).toEqual([]);
  const waiting = { standing: 'waiting', missingAt: new Date(at('15:00')).toISOString() };
  expect(await day.page()).toMatchObject({ handedOver: 1, total: 3, pupils: [waiting, waiting] });

  await day.pass('14:30');
  await app.mailTo(day.office.email, /^Not handed over: Asha \(5th-A\), Bela/);
  await sight(day.office, bela, 'released', { to: bela.contactId });
  await day.pass('14:44');
  expect(await day.chases()).toEqual(['The office: waiting: Asha, Bela']);
  await day.pass('14:45', '14:59');
  expect((await day.chases()).slice(1)).toEqual(['The head: waiting: Asha']);
  expect(await day.alarmed()).toEqual([]);

  await day.pass('15:00');
  expect(await day.alarmed()).toEqual(['Asha']);
  expect(await day.head.issuesOf(asha)).toMatchObject([{ kind: 'missing', cause: 'roll' }]);
  const refusal = await day.sign();
  expect([refusal.status, refusal.body.detail]).toEqual([
    409,
    expect.stringMatching(/missing: Asha/),
  ]);

  await sight(day.office, asha, 'seen', { place: 'Library' });
  await day.pass('15:10', '16:30');
  expect(await day.page()).toMatchObject({
    cannotSign: null,
    pupils: [{ standing: 'stays-back' }],
  });
});

test('a pupil who stays back is never missing, but staff are asked about her after two hours', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela', 'Chetan']);
  const [asha, bela, chetan] = day.pupils;
  await day.pass('14:00');
  await day.takeRoll({ staying: day.pupils });
  await day.pass('15:00');
  await sight(day.office, bela, 'seen');
  await sight(day.office, chetan, 'gate-out');
  await day.pass('15:59');
  expect(await day.chases()).toEqual([]);
  await day.pass('16:01', '16:16', '17:01');
  expect(await day.chases()).toEqual([
    'The office: stays-back: Asha',
    'The head: stays-back: Asha',
    'The office: stays-back: Bela',
  ]);
  expect(await day.alarmed()).toEqual([]);
  expect((await whereIs(day.head, asha)).state).toBe('at-school');
  expect((await day.page()).counts).toEqual({ 'stays-back': 2, left: 1 });
});

test('a roll that is never taken alarms staff only', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela']);
  await day.pass('14:31');
  await eventually(async () => {
    const mails = await app.mails(day.office.email);
    expect(mails.map(({ subject }) => subject).join()).toMatch(/Roll call not taken.*Home time/);
  });
  await day.pass('17:00');
  expect(await day.alarmed()).toEqual([]);
  expect(await day.page()).toMatchObject({
    ...{ handedOver: 0, total: 2, pupils: [] },
    rollsNotTaken: [{ className: '5th-A', pupils: 2 }],
  });
});

test('a roll that is taken late moves the three times', async () => {
  const day = await schoolAtHomeTime(app, ['Asha']);
  await day.pass('14:50');
  await day.takeRoll({ kept: day.pupils });
  await day.pass('15:04');
  expect(await day.chases()).toEqual([]);
  await day.pass('15:06', '15:34');
  expect([await day.chases(), await day.alarmed()]).toEqual([
    ['The office: waiting: Asha', 'The head: waiting: Asha'],
    [],
  ]);
  await day.pass('15:36');
  expect(await day.alarmed()).toEqual(['Asha']);
});

test('staff get ten minutes before a family is alarmed, when the roll arrives late', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela']);
  const [, bela] = day.pupils;
  await day.pass('16:00');
  await day.takeRoll({ kept: day.pupils, takenAt: '14:00' });
  await day.pass('16:03');
  expect(await day.chases()).toEqual([
    'The office: waiting: Asha, Bela',
    'The head: waiting: Asha, Bela',
  ]);
  await sight(day.head, bela, 'released', { to: bela.contactId, at: at('14:10') });
  await day.pass('16:11');
  expect(await day.alarmed()).toEqual([]);
  await day.pass('16:13');
  expect(await day.alarmed()).toEqual(['Asha']);
});

test.each([[['14:58', '15:00']], [['15:00']]])(
  'a worker that was down delays no search: %j',
  async (times) => {
    const day = await schoolAtHomeTime(app, ['Asha']);
    await day.pass('14:00');
    await day.takeRoll({ kept: day.pupils });
    await day.pass(...times);
    expect([(await day.chases()).length, await day.alarmed()]).toEqual([2, ['Asha']]);
  },
);

test('a pupil with a bar who is found, stays back and then taps out is missing again', async () => {
  const day = await schoolAtHomeTime(app, ['Asha']);
  const [asha] = day.pupils;
  await day.head.must('POST', `/students/${asha.id}/bars`, { name: 'Vikram Rao' });
  await day.pass('14:00');
  await day.takeRoll({ kept: day.pupils });
  await day.pass('15:00', '15:05');
  await sight(day.office, asha, 'seen');
  await day.pass('15:30');
  await sight(day.office, asha, 'gate-out');
  await day.pass('16:14');
  expect((await whereIs(day.head, asha)).state).toBe('left');
  await day.pass('16:16');
  expect((await whereIs(day.head, asha)).state).toBe('missing');
});

test('an office that works through a long list after the hour alarms nobody at its end', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela', 'Chetan', 'Dev']);
  await day.pass('14:00');
  await day.takeRoll({ kept: day.pupils });
  await day.pass('14:45');
  for (const [n, pupil] of day.pupils.slice(1).entries()) {
    await day.pass(`15:3${n}`);
    await sight(day.office, pupil, 'released', { to: pupil.contactId });
  }
  await day.pass('15:33');
  expect(await day.alarmed()).toEqual([]);
  await day.pass('15:35');
  expect(await day.alarmed()).toEqual(['Asha']);
});

test('a release that arrives after the search began ends it, and one that is voided starts the wait again', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela']);
  const [asha, bela] = day.pupils;
  const id = crypto.randomUUID();
  await day.pass('14:00');
  await day.takeRoll({ kept: day.pupils });
  await day.pass('14:05');
  await sight(day.head, bela, 'released', { id, to: bela.contactId });
  await day.pass('14:30', '15:00');
  await sight(day.head, asha, 'released', { to: asha.contactId, at: at('14:10') });
  expect(await day.page()).toMatchObject({ handedOver: 2, total: 2 });
  await day.head.must('POST', `/sightings/${id}/void`, { reason: 'The wrong child' });
  await day.pass('15:03', '15:14');
  expect(await day.alarmed()).toEqual(['Asha', 'Bela']);
});

test('a roll that arrives next morning alarms nobody, and that day can still be read and signed', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela']);
  app.clock.set('2026-07-23T07:30:00+05:30');
  await day.takeRoll({ kept: [day.pupils[0]], takenAt: '14:00' });
  app.clock.advance(3600);
  await app.settled();
  expect([await day.chases(), await day.alarmed()]).toEqual([[], []]);
  const due = async () => (await day.head.must('GET', '/closings')).items;
  expect(await due()).toMatchObject([{ date: '2026-07-22', handedOver: 1, total: 2 }]);
  expect((await day.page('?date=2026-07-22')).pupils).toMatchObject([{ missingAt: null }]);
  expect((await day.sign()).status).toBe(201);
  expect(await due()).toEqual([]);
  expect((await day.sign({ date: '2026-07-24' })).status).toBe(409);
  expect((await day.sign({ date: '2026-07-19' })).body.detail).toMatch(/no home-time roll/);
});

test('a tap at the gate sends a pupil home, unless she must go with a named adult', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela', 'Chetan']);
  const [asha, bela, chetan] = day.pupils;
  await day.head.must('POST', `/students/${bela.id}/bars`, { name: 'Vikram Rao' });
  await day.head.must('PATCH', `/students/${chetan.id}/safety`, { wayHome: 'bus' });
  await day.pass('14:00');
  await day.takeRoll({ kept: day.pupils });
  await day.pass('14:05');
  for (const pupil of [asha, bela]) await sight(day.office, pupil, 'gate-out');
  expect((await day.page()).counts).toEqual({ left: 1, waiting: 1, 'own-bus': 1 });
  await day.pass('14:30', '15:00');
  expect(await day.alarmed()).toEqual(['Bela']);
});

test('many pupils left on one roll alarm staff only, and barred staff hear nothing of theirs', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela', 'Chetan', 'Dev']);
  const bar = { name: 'The office', emails: [day.office.email] };
  await day.head.must('POST', `/students/${day.pupils[0].id}/bars`, bar);
  await day.pass('14:00');
  await day.takeRoll({ kept: day.pupils });
  await day.pass('14:30');
  expect(await day.chases()).toEqual([
    'The office: waiting: Bela, Chetan, Dev',
    'The head: waiting: Asha',
  ]);
  const { closing } = await day.office.must('GET', '/closing');
  expect([closing.total, JSON.stringify(closing).includes('Asha')]).toEqual([3, false]);
  await day.pass('14:45', '17:00');
  expect(await day.alarmed()).toEqual([]);

  await day.sign();
  await day.pass('17:01');
  await sight(day.head, day.pupils[0], 'released', { to: day.pupils[0].contactId });
  const signed = async (who) =>
    JSON.stringify((await who.must('GET', '/closing')).closing.signature);
  expect(await signed(day.head)).toMatch(/handed Asha over/);
  expect(await signed(day.office)).not.toMatch(/Asha/);
});

test('signing keeps who, when and the figures, and what arrives later is appended', async () => {
  const day = await schoolAtHomeTime(app, ['Asha', 'Bela']);
  const [asha] = day.pupils;
  expect((await day.sign()).body.detail).toMatch(/before home time/);
  expect((await day.head.must('GET', '/closings')).items).toEqual([]);
  await day.pass('14:00');
  await day.takeRoll({ staying: [asha] });
  await day.pass('15:30');
  expect((await day.page()).signature).toBeNull();
  expect((await day.sign({ notHandedOver: 0 })).body.code).toBe('changed-meanwhile');
  const both = await Promise.all([1, 2].map(() => day.sign({ notHandedOver: 1, note: 'Choir' })));
  expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);

  await day.pass('16:01');
  expect(await day.chases()).toEqual(['The office: stays-back: Asha']);
  await sight(day.office, asha, 'released', { to: asha.contactId });
  expect(await day.page()).toMatchObject({
    handedOver: 2,
    signature: {
      ...{ by: 'The head', at: expect.stringMatching(/T10:00/), note: 'Choir' },
      ...{ handedOver: 1, total: 2, pupils: [{ name: 'Asha', standing: 'stays-back' }] },
      later: [{ text: expect.stringMatching(/^The office handed Asha over/) }],
    },
  });
});

test("Haazir's own reason for voiding a sighting is read in the reader's language", async () => {
  const { head, pupils, ...day } = await schoolAtHomeTime(app, ['Asha']);
  const hindi = { 'accept-language': 'hi' };
  await day.pass('14:00');
  await day.takeRoll({ staying: pupils });
  await day.sign();
  await day.pass('14:05');
  await head.must('POST', `/students/${pupils[0].id}/missing`, {});
  const [{ id }] = await head.issuesOf(pupils[0]);
  for (const answer of ['found', 'not-here'])
    await head.send('POST', `/issues/${id}/replies`, { answer }, hindi);
  const later = async (headers) =>
    JSON.stringify((await head.send('GET', '/closing', undefined, headers)).body.closing.signature);
  expect(await later({})).toContain('took back a sighting of Asha: Taken back');
  expect(await later(hindi)).toContain('वापस लिया गया');
  await sight(head, pupils[0], 'seen');
});

test('each shift closes and is signed by itself', async () => {
  const day = await schoolAtHomeTime(app, ['Asha']);
  const classId = await day.school.addClass('9th', 'A');
  const rollCalls = [{ name: 'Home time', time: '17:30', isHomeTime: true }];
  const { id: shiftId } = await addShift(day.school, [classId], { rollCalls });
  const bela = await day.school.addPupil({ name: 'Bela', classId });
  await day.pass('14:00');
  await day.takeRoll();
  await day.head.must('POST', `/students/${bela.id}/missing`, {});
  expect((await day.sign()).body).toMatchObject({ name: 'Morning', handedOver: 1, total: 1 });
  await day.pass('17:30');
  expect(await day.page()).toMatchObject({ shiftId, cannotSign: 'missing', signature: null });
});
