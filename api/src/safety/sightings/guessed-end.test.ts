import { createSchool } from '#testing/school';
import { at, sight, sighting, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';

const app = useApp();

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
