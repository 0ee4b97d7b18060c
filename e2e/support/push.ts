import type { Page } from 'playwright-core';

/** A real subscription needs the internet, so the browser is given one that ends at a local server. */
export async function subscribeAs(page: Page, subscription: { endpoint: string }) {
  await page.context().grantPermissions(['notifications']);
  await page.context().addInitScript((given) => {
    PushManager.prototype.subscribe = async () => ({ ...given, toJSON: () => given });
  }, subscription);
  await page.reload();
}
