import { performance } from 'node:perf_hooks';
import { setImmediate } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { Gatherer } from './gatherer.js';

afterEach(() => jest.restoreAllMocks());

test('a crowd shares a run, and once three waits have gathered nobody the next caller does not wait', async () => {
  // With the clock stopped, any twelve callers are a rush.
  jest.spyOn(performance, 'now').mockReturnValue(1);
  const runs = [];
  const gatherer = new Gatherer((items) => {
    runs.push(items);
    return items.map(async (item) => `${item} done`);
  });

  const crowd = Array.from({ length: 12 }, (_, place) => place);
  const replies = await Promise.all(crowd.map((place) => gatherer.add(place)));
  expect(replies).toEqual(crowd.map((place) => `${place} done`));

  for (const alone of ['a', 'b', 'c']) await gatherer.add(alone);
  const next = gatherer.add('next');
  await setImmediate();
  expect(runs).toEqual([crowd, ['a'], ['b'], ['c'], ['next']]);
  expect(await next).toBe('next done');
});
