import { addBus } from '#testing/buses';
import { Client } from '#testing/client';
import { usePaidChannels } from '#testing/paid-channels';
import { pass, startRun, tick } from '#testing/runs';
import { sight, sighting, whereIs } from '#testing/sightings';

const rig = usePaidChannels();

/** The bus has passed her stop. */
async function passed({ hasLeft = true } = {}) {
  const { app, school } = rig;
  const { head } = school;
  const family = await rig.family();
  const { pupil, parent } = family;
  const runId = await startRun(head, await addBus(school, { studentIds: [pupil.id] }));
  if (hasLeft) await parent.mark(pupil, 'present');
  const missed = sighting(pupil, 'not-seen', { runId });
  await head.must('POST', '/sightings', { sightings: [missed] });
  await app.settled();
  const subjects = async () =>
    (await app.mails(pupil.email)).map(({ subject }) => subject).reverse();
  const stateAfter = async (minutes: number) => {
    await pass(app, minutes);
    return (await whereIs(head, pupil)).state;
  };
  return { ...family, app, head, runId, missed, subjects, stateAfter };
}
const ASKED = expect.stringContaining('was not at the bus stop');

test('guardians are asked at once, and with no answer she is missing after 10 minutes', async () => {
  const { subjects, stateAfter, head, pupil } = await passed();
  expect(await subjects()).toEqual([ASKED]);
  expect(await stateAfter(9)).toBe('not-arrived');
  expect(await stateAfter(1)).toBe('missing');
  expect(await subjects()).toEqual([ASKED, expect.stringMatching(/^Missing/)]);
  expect(await head.issuesOf(pupil)).toMatchObject([{ cause: 'bus', held: false }]);
});

test('nobody is asked until a guardian says that she left, and the 10 minutes count from then', async () => {
  const { subjects, stateAfter, parent, pupil } = await passed({ hasLeft: false });
  expect(await stateAfter(20)).toBe('not-arrived');
  expect(await subjects()).toEqual([]);
  await parent.mark(pupil, 'present');
  expect(await stateAfter(9)).toBe('not-arrived');
  expect(await subjects()).toEqual([ASKED]);
  expect(await stateAfter(1)).toBe('missing');
});

test.each(
  Object.entries({
    'an answer in the app': async ({ parent, pupil }) => {
      const [{ id, answers }] = await parent.issuesOf(pupil);
      expect(answers).toEqual(expect.arrayContaining(['at-home', 'left-for-school']));
      await parent.must('POST', `/issues/${id}/replies`, { answer: 'at-home' });
    },
    'an answer by the link': async ({ app, pupil }) => {
      const [, token] = /token=([\w-]+)/.exec((await app.mailTo(pupil.email)).text);
      await new Client(app).must('POST', '/reply-links/answer', { token, answer: 'at-home' });
    },
    "WhatsApp's button": async ({ whatsapp }) =>
      rig.hooks.press((await whatsapp())[0], 'Safe with me'),
    'boarding at the next stop': ({ head, runId, pupil }) => tick(head, runId, 'boarded', [pupil]),
    'a tap at the gate': ({ head, pupil }) => sight(head, pupil, 'gate-in'),
    'the register': ({ head, pupil }) => head.mark(pupil, 'present'),
    'voiding the slip': ({ head, missed }) =>
      head.must('POST', `/sightings/${missed.id}/void`, { reason: 'A slip' }),
  }),
)('%s ends the question', async (_, answer) => {
  const scene = await passed();
  await answer(scene);
  expect(await scene.stateAfter(11)).not.toBe('missing');
  expect(await scene.head.issuesOf(scene.pupil)).toMatchObject([{ accountedFor: true }]);
  expect(await scene.subjects()).toEqual([ASKED, expect.stringMatching(/^All clear/)]);
});

test('"I do not know where" starts the search at once, and so does an absence in the register', async () => {
  const asked = await passed();
  await rig.hooks.press((await asked.whatsapp())[0], 'I do not know where');
  expect(await asked.stateAfter(0)).toBe('missing');
  const absent = await passed();
  await absent.head.mark(absent.pupil, 'absent');
  expect(await absent.stateAfter(0)).toBe('missing');
});

test("a guardian's Resolved starts no search, and leaves the issue for the school", async () => {
  const { parent, pupil, head, stateAfter } = await passed();
  const [{ id }] = await parent.issuesOf(pupil);
  await parent.must('PATCH', `/issues/${id}`, { resolved: true });
  expect(await stateAfter(11)).toBe('not-arrived');
  expect(await head.issuesOf(pupil)).toMatchObject([{ kind: 'unexplained', active: true }]);
});

test('a record that arrives after she has reached school asks nobody', async () => {
  const { app, school } = rig;
  const { pupil, parent } = await rig.family();
  const early = { at: new Date(+app.db.now - 30 * 60_000).toISOString() };
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'present');
  const bus = await addBus(school, { studentIds: [pupil.id] });
  await tick(
    school.head,
    await startRun(school.head, bus, 'to-school', early),
    'not-seen',
    [pupil],
    early,
  );
  await pass(app, 11);
  expect(await school.head.issuesOf(pupil)).toEqual([]);
});
