import type { Page } from 'playwright-core';
import { eventually } from '#testing/wait';

/** A real subscription needs the internet, so the browser is given one that ends at a local server. */
export async function subscribeAs(page: Page, subscription: { endpoint: string }) {
  await page.context().grantPermissions(['notifications']);
  await page.context().addInitScript((given) => {
    PushManager.prototype.subscribe = async () => ({ ...given, toJSON: () => given });
  }, subscription);
  await page.reload();
}

/** Gives a function that hands a push to the origin's service worker, as its push service would. */
export async function pushLine(page: Page, origin: string) {
  const devTools = await page.context().newCDPSession(page);
  let registrationId: string;
  devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations.find((it) => it.scopeURL === `${origin}/`)?.registrationId;
  });
  await devTools.send('ServiceWorker.enable');
  await eventually(() => expect(registrationId).toBeDefined());
  return (data: string) =>
    devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
}
