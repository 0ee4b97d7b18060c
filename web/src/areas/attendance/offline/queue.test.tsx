import { deliverSightings } from './deliver-sightings';
import { nextTurn } from './next-turn';

const tick = (id: string, kind = 'seen', studentId = id) => ({ id, studentId, kind });
const batch = (key: string, sightings, more = {}) => ({ key, savedAt: 1, sightings, ...more });
const roll = { classId: 'c', rollCallId: 'r' };

function turnsOf(waiting) {
  const turn = nextTurn(waiting);
  if (turn.length === 0) return [];
  return [
    turn.map(({ key }) => key).join(),
    ...turnsOf(waiting.filter((it) => !turn.includes(it))),
  ];
}

test('what concerns a child who was not seen goes first, and single ticks go together', () => {
  const waiting = [
    batch('tick 1', [tick('a')]),
    batch('quiet roll', [tick('b')], { roll }),
    { key: 'register', savedAt: 1, marks: [] },
    batch('tick 2', [tick('c')]),
    batch('roll', [tick('d', 'not-seen')], { roll }),
    batch('found', [tick('e', 'seen', 'd')]),
    batch('report', [tick('f', 'not-seen')]),
  ];
  expect(turnsOf(waiting)).toEqual([
    'found,report',
    'roll',
    'register',
    'quiet roll',
    'tick 1,tick 2',
  ]);
  const many = Array.from({ length: 1_100 }, (_, i) => batch(`${i}`, [tick(`${i}`)]));
  expect(turnsOf(many).map((turn) => turn.split(',').length)).toEqual([500, 500, 100]);
});

/** A server that refuses the field that `fault` names, and otherwise saves all. */
function server(fault) {
  const saved: string[] = [];
  async function send(_, { body }) {
    const field = fault(body);
    if (field) return { status: 400, detail: field, errors: [{ field, message: 'is wrong' }] };
    saved.push(...body.sightings.map(({ id }) => id));
    return null;
  }
  return { saved, send };
}

test('a refused sighting stays with its own batch, and the rest go at once', async () => {
  const { saved, send } = server(({ sightings }) => {
    const index = sightings.findIndex(({ kind }) => kind === 'released');
    return index >= 0 && `sightings.${index}.to`;
  });
  const batches = [
    batch('1', [tick('a', 'released'), tick('b', 'not-seen')]),
    batch('2', [tick('c')]),
  ];
  const [first, second] = await deliverSightings(batches, send);
  expect(saved).toEqual(['b', 'c']);
  expect(first).toMatchObject({ sightings: [{ id: 'a' }], outcome: { refusal: 'is wrong' } });
  expect(second.outcome).toBeUndefined();
});

test('a "not seen" goes even if its roll is refused', async () => {
  const { saved, send } = server((body) => body.roll && 'roll.classId');
  const [left] = await deliverSightings(
    [batch('1', [tick('a'), tick('b', 'not-seen')], { roll })],
    send,
  );
  expect(saved).toEqual(['b']);
  expect(left).toMatchObject({
    sightings: [{ id: 'a' }],
    outcome: { reasons: { roll: 'is wrong' } },
  });
});
