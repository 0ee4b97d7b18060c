import type { Page } from 'playwright-core';
import { eventually } from '#testing/wait';

async function attach(page: Page, origin: string) {
  const devTools = await page.context().newCDPSession(page);
  let registrationId: string;
  devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations.find((it) => it.scopeURL === `${origin}/`)?.registrationId;
  });
  await devTools.send('ServiceWorker.enable');
  await eventually(() => expect(registrationId).toBeDefined());
  return { devTools, registrationId };
}

/** Gives a function that wakes the service worker, as a phone does when its signal returns. */
export async function backgroundSync(page: Page, origin: string) {
  const { devTools, registrationId } = await attach(page, origin);
  const sync = { origin, tag: 'unsent-registers', lastChance: false };
  return () => devTools.send('ServiceWorker.dispatchSyncEvent', { ...sync, registrationId });
}

/** Gives a function that hands a push to the origin's service worker, as its push service would. */
export async function pushLine(page: Page, origin: string) {
  const { devTools, registrationId } = await attach(page, origin);
  return (data: string) =>
    devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
}

export function cachedFiles(page: Page) {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
}
