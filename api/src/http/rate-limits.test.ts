import { readConfig } from '#platform/config';
import { Platform } from '#platform/platform';
import { freePort } from '#testing/ports';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { RateLimits } from './rate-limits.js';

const app = useApp();

/** How many of that many tries get through. */
async function allowed(limits, key, tries) {
  let count = 0;
  for (let i = 0; i < tries; i++)
    await limits.spend('sign-in', key).then(
      () => count++,
      () => undefined,
    );
  return count;
}

async function withOwnProcess(env, use) {
  const platform = await Platform.open(readConfig({ ...app.variables, ...env }), app.platform.log);
  await use(new RateLimits(platform)).finally(() => platform.close());
}

test('API processes share one count, and a stranger uses up only their own', async () => {
  const [first, second] = [new RateLimits(app.platform), new RateLimits(app.platform)];
  // A try that Redis is too slow for is counted by its process instead, so this may take a few goes.
  await eventually(async () => {
    const email = crypto.randomUUID();
    await allowed(first, [email, 'stranger'], 10);
    expect([
      await allowed(second, [email, 'stranger'], 1),
      await allowed(second, [email, 'owner'], 1),
    ]).toEqual([0, 1]);
  });
});

test('without Redis each process keeps its own count', async () => {
  await withOwnProcess({ REDIS_URL: `redis://127.0.0.1:${await freePort()}` }, async (limits) => {
    expect(await allowed(limits, ['someone'], 12)).toBe(10);
  });
});

test('RATE_LIMITS=off lifts them', async () => {
  await withOwnProcess({ RATE_LIMITS: 'off' }, async (limits) => {
    expect(await allowed(limits, ['someone'], 12)).toBe(12);
  });
});
