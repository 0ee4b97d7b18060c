import type { Page } from 'playwright-core';
import { PHONE, press } from './browser.js';
import { dismissToasts } from './toasts.js';

export async function goToTab(page: Page, name: string) {
  const hasTabs = new URL(page.url()).pathname.startsWith('/parent-dashboard');
  if (page.viewportSize()?.width === PHONE.width && !hasTabs) {
    await dismissToasts(page);
    await press(page, 'Open menu');
  }
  await page.getByRole('navigation').getByRole('link', { name }).click();
  await page.getByRole('heading', { level: 1, name }).waitFor();
}

export const issueOf = (page: Page, name: string) => page.getByRole('article', { name });
export const todaysAnswer = (page: Page) =>
  page.getByRole('region', { name: 'Today', exact: true });
export const registerLines = (page: Page) =>
  page.getByRole('list', { name: 'Register of' }).getByRole('listitem');
export const lineOf = (page: Page, name: string) =>
  registerLines(page).filter({ has: page.getByText(name, { exact: true }) });
export const tap = (page: Page, name: string) =>
  lineOf(page, name).getByRole('button').first().click();

export async function expectEightInView(page: Page) {
  const eighth = registerLines(page).nth(7);
  await eighth.waitFor();
  await page.evaluate(() => document.fonts.ready);
  const saveBar = page.getByRole('button', { name: 'Save register' }).locator('..');
  const { y, height } = await eighth.boundingBox();
  expect(y + height).toBeLessThanOrEqual((await saveBar.boundingBox()).y);
}

export async function markPresent(parent: Page) {
  const widget = parent.getByRole('region', { name: 'Your mark for today' });
  await press(widget, 'Present');
  await press(widget, 'Save');
  await widget.getByText('You marked present').waitFor();
}

export async function saveRegister(school: Page) {
  await press(school, 'Save register');
  await press(school, 'Confirm and save');
  await school.getByText('Register taken').waitFor();
}
