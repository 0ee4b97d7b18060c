import { eventually } from '#testing/wait';
import { Savers } from './savers.js';
import { Turns } from './turns.js';

test("a rest delays its owner's next work, but neither the reply nor another owner", async () => {
  const turns = new Turns(1);
  const done = [];
  const take = (owner: string) =>
    turns.take(
      owner,
      async () => done.push(owner),
      () => 10,
    );
  await take('large');
  await Promise.all([take('large'), take('small')]);
  expect(done).toEqual(['large', 'small', 'large']);
});

test('an owner who comes straight back after a rest is still counted as crowding', async () => {
  const turns = new Turns(1);
  const crowded = [];
  const take = () =>
    turns.take(
      'large',
      async () => undefined,
      ({ crowdedMs }) => {
        crowded.push(crowdedMs);
        return 10;
      },
    );
  await Promise.all([take(), take(), take()]);
  await Promise.all([take(), take()]);
  // The fourth began after three rests, and only one of them was since the line emptied.
  expect(crowded[3]).toBeGreaterThan(20);
});

test("a school gives way to others' recent saves, and not to its own", async () => {
  const savers = new Savers();
  savers.note('large');
  expect(savers.anyBesides('large')).toBe(false);
  for (const owner of ['small', 'large', 'large']) savers.note(owner);
  expect(savers.anyBesides('large')).toBe(true);
  await eventually(() => expect(savers.anyBesides('large')).toBe(false));
});
