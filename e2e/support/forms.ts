import type { Page } from 'playwright-core';
import { expectText, follow } from './browser.js';
import { dismissToasts } from './toasts.js';

export async function fillIn(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
}

export function expectAlert(page: Page, text: string) {
  return expectText(page.getByRole('main').getByRole('alert'), text);
}

export function expectHeading(page: Page, name: string) {
  return page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
}

/** Runs the steps while that one route of the API gets no answer. */
export async function whileCutOff(page: Page, route: string, steps: () => Promise<void>) {
  await page.route(`**/api/v1/${route}`, (request) => request.abort());
  await steps();
  await page.unrouteAll();
}

export async function openAccountMenu(page: Page) {
  await dismissToasts(page);
  await page.getByRole('button', { name: 'account menu' }).click();
  return page.getByRole('list', { name: 'Account', exact: true });
}

export async function chooseFromAccountMenu(page: Page, name: string) {
  await follow(await openAccountMenu(page), name);
  await expectHeading(page, name);
}
