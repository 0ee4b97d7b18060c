import { deliverOnBus, followRun } from './deliver-on-bus';
import { nextTurn } from './next-turn';

const ROUTES = {
  start: 'POST /buses/:id/runs',
  late: 'POST /buses/:id/delays',
  try: 'POST /runs/:id/attempts',
  undo: 'POST /sightings/:id/void',
  end: 'POST /runs/:id/end',
};

/** Such as `start` or `boarded Asha`, each made a millisecond after the one before. */
function queue(...keys: string[]) {
  return keys.map((key, savedAt) => {
    const [word, studentId] = key.split(' ');
    const entry = { key, savedAt, names: {}, sightings: [], bus: { id: 'bus', runId: 'own' } };
    if (word in ROUTES) return { ...entry, step: { route: ROUTES[word], body: {} } };
    const at = new Date(savedAt).toISOString();
    const sightings = [{ id: key, studentId, kind: word, runId: 'own', at }];
    return { ...entry, sightings, names: { [studentId]: studentId } };
  });
}

function turnsOf(waiting) {
  const turn = nextTurn(waiting);
  if (turn.length === 0) return [];
  const rest = waiting.filter((each) => !turn.includes(each));
  return [turn.map(({ key }) => key).join(', '), ...turnsOf(rest)];
}

test('runs go in order, and an attempt to end gives way to the ticks that answer it', () => {
  const waiting = queue(
    ...['start 1', 'late', 'boarded Asha', 'boarded Ravi', 'try', 'undo', 'seen Asha', 'end'],
    ...['start 2', 'boarded Tara'],
  );
  expect(turnsOf(waiting.toReversed())).toEqual([
    ...['start 1', 'late', 'boarded Asha, boarded Ravi, seen Asha', 'undo', 'try', 'end'],
    ...['start 2', 'boarded Tara'],
  ]);
});

test('a report goes before a run, unless the run has word of that child', () => {
  const report = (studentId: string) => ({
    ...{ key: 'report', savedAt: 9 },
    sightings: [{ studentId, kind: 'not-seen' }],
  });
  const run = queue('start', 'seen Asha');
  expect(turnsOf([...run, report('Ravi')])).toEqual(['report', 'start', 'seen Asha']);
  expect(turnsOf([...run, report('Asha')])).toEqual(['start', 'seen Asha', 'report']);
});

test('refused ticks hold back no other, and come back as one entry', async () => {
  const saved: string[] = [];
  async function send(_, { body: { sightings } }) {
    const index = sightings.findIndex(({ kind }) => kind === 'released');
    const errors = [{ field: `sightings.${index}.to`, message: 'is not permitted' }];
    if (index >= 0) return { status: 400, detail: 'Refused', errors };
    saved.push(...sightings.map(({ id }) => id));
    return null;
  }
  const turn = queue('released Asha', 'boarded Ravi', 'released Tara');
  const [refused, sent, emptied] = await deliverOnBus(turn, send);
  expect(saved).toEqual(['boarded Ravi']);
  expect(refused).toMatchObject({
    sightings: [{ studentId: 'Asha' }, { studentId: 'Tara' }],
    names: { Asha: 'Asha', Tara: 'Tara' },
    outcome: { refusal: 'is not permitted' },
  });
  expect(sent.outcome).toEqual({ differences: [] });
  expect(emptied.outcome).toBeUndefined();
});

test('ticks keep their order when the clock is put back before they are sent', async () => {
  const ahead = new Date(Date.now() + 5 * 3_600_000).toISOString();
  const [entry] = queue('boarded Asha');
  entry.sightings[0].at = ahead;
  const times: string[] = [];
  await deliverOnBus([entry], async (_, { body }) => void times.push(body.sentAt));
  expect(times).toEqual([ahead]);
});

test('a start that is answered with a run under way hands what waits to that run', async () => {
  const all = queue('start', 'boarded Asha', 'end');
  const answered = await deliverOnBus([all[0]], async (_from, _request, onSaved) => {
    onSaved({ id: 'theirs' });
    return null;
  });
  expect(followRun(all, answered).slice(1)).toMatchObject([
    { bus: { runId: 'theirs' }, sightings: [{ runId: 'theirs' }] },
    { bus: { runId: 'theirs' } },
  ]);
});

test('an end that the server refuses for a child aboard becomes an attempt', async () => {
  const problem = { status: 409, code: 'still-aboard', detail: 'Asha is aboard' };
  const [answered] = await deliverOnBus(queue('end'), async () => problem);
  expect(answered.step.route).toBe(ROUTES.try);
  expect(answered.outcome.refusal).toBeUndefined();
});
