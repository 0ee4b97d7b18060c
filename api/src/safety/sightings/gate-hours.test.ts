import { createSchool } from '#testing/school';
import { at, sight, sighting, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();

test('while the gate takes taps just after the bell, a family waits five minutes for a latecomer', async () => {
  app.clock.set(at('08:05'));
  const school = await createSchool(app);
  const { head } = school;
  async function absentAt(time: string) {
    app.clock.set(at(time));
    const { pupil, parent } = await school.addFamily();
    await parent.mark(pupil, 'present');
    await head.mark(pupil, 'absent');
    await app.settled();
    return pupil;
  }
  async function areAlerted(...pupils) {
    await app.settled();
    const mails = await Promise.all(pupils.map(({ email }) => app.mails(email)));
    return mails.map((own) => own.some(({ subject }) => subject.startsWith('Missing')));
  }
  const beforeTaps = await absentAt('08:05');
  const others = await Promise.all(Array.from({ length: 10 }, () => school.addPupil()));
  await head.must('POST', '/sightings', {
    sightings: others.map((each) => sighting(each, 'gate-in')),
  });
  const [lost, late] = [await absentAt('08:08'), await absentAt('08:08')];
  expect(await head.issuesOf(lost)).toMatchObject([{ kind: 'missing', held: true }]);
  expect(await areAlerted(beforeTaps, lost, late)).toEqual([true, false, false]);

  app.clock.set(at('08:12'));
  await sight(head, late, 'gate-in');
  app.clock.set(at('08:14'));
  expect(await areAlerted(lost, late)).toEqual([true, false]);
  await head.correct(late, 'late');
  expect(await areAlerted(late, await absentAt('08:15'))).toEqual([false, true]);
});

test('with no end time, a day lasts six hours until its pupils have been seen to go home', async () => {
  const school = await createSchool(app);
  const { head } = school;
  async function tapOutAt(instant: string) {
    app.clock.set(instant);
    const pupil = await school.addPupil();
    await sight(head, pupil, 'gate-out');
    return (await whereIs(head, pupil)).state;
  }
  expect(await tapOutAt(at('12:00'))).toBe('missing');

  app.clock.set(at('13:00'));
  const crowd = await Promise.all([1, 2, 3, 4, 5].map(() => school.addPupil()));
  const sightings = crowd.map((pupil) => sighting(pupil, 'gate-out'));
  await head.must('POST', '/sightings', { sightings });
  expect((await whereIs(head, crowd[0])).state).toBe('left');

  expect(await tapOutAt('2026-07-23T12:40:00+05:30')).toBe('missing');
  expect(await tapOutAt('2026-07-23T12:50:00+05:30')).toBe('left');
  expect(await tapOutAt('2026-07-30T13:40:00+05:30')).toBe('missing');
  expect(await tapOutAt('2026-07-30T13:50:00+05:30')).toBe('left');
});
