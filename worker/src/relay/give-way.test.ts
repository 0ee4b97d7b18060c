import { GiveWay } from './give-way.js';

test("a school's batches run one at a time, but neither a stuck one nor a failed one holds up the next", async () => {
  const giveWay = new GiveWay();
  const began = [];
  const lock = Promise.withResolvers();
  const run = (school, name, work) => giveWay.runBatch(school, () => (began.push(name), work()));

  const stuck = run('large', 'stuck', () => lock.promise);
  const failed = run('large', 'failed', () => Promise.reject(new Error('A bad row')));
  const next = run('large', 'next', async () => undefined);
  await run('other', 'other', async () => undefined);
  await expect(failed).rejects.toThrow('A bad row');
  await next;
  expect(began).toEqual(['stuck', 'other', 'failed', 'next']);

  lock.reject(new Error('Gave up'));
  await expect(stuck).rejects.toThrow('Gave up');
});
