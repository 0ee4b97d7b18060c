import type { Page } from 'playwright-core';
import type { App } from '#testing/app';
import { PASSWORD } from '#testing/client';
import { newPhone } from '#testing/school';
import { follow, press } from './browser.js';

type Tab = 'Parent' | 'School';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function submitSignUp(page: Page, tab: Tab, email: string) {
  await field(page, 'State').selectOption('Maharashtra');
  await field(page, 'City').selectOption('Pune');
  await fill(page, {
    'Phone Number': newPhone(),
    Email: email,
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  });
  await press(page, `Sign Up as ${tab}`);
}

export async function signUpSchool(page: Page, { name, email }: Record<string, string>) {
  await page.getByRole('tab', { name: 'School' }).click();
  await fill(page, {
    'School Name': name,
    'Principal Name': 'Leela Nair',
    Address: '4 Station Road',
    'Year Established': '1998',
  });
  await submitSignUp(page, 'School', email);
}

/** For a child in 5th-A. */
export async function signUpParent(
  page: Page,
  { name, email, school, child }: Record<string, string>,
) {
  await fill(page, { 'Full Name': name, "Child's Name": child });
  await page.getByRole('combobox', { name: 'School' }).fill(school.slice(0, 6).toLowerCase());
  await page.getByRole('option', { name: school }).click();
  await page.getByText(`Selected: ${school}`).waitFor();
  await field(page, "Child's Class").selectOption('5th');
  await field(page, 'Section').selectOption('A');
  await submitSignUp(page, 'Parent', email);
}

export function linkIn(mail: { text: string }): string {
  const [link] = /http\S+/.exec(mail.text) ?? [];
  if (!link) throw new Error(`No link in: ${mail.text}`);
  return link;
}

/** Follows the link in the real mail, and ends on the sign-in screen. */
export async function confirmEmail(page: Page, app: App, email: string) {
  await page.getByRole('heading', { name: 'Registration successful!' }).waitFor();
  await page.goto(linkIn(await app.mailTo(email, /Confirm/)));
  await page.getByRole('heading', { name: 'Email Verified Successfully!' }).waitFor();
  await follow(page, 'Go to Login Now');
  await page.getByRole('main').getByText('Email verified').waitFor();
}

export async function submitSignIn(page: Page, tab: Tab, email: string, password = PASSWORD) {
  await page.getByRole('tab', { name: tab }).click();
  await fill(page, { Email: email, Password: password });
  await press(page, `Sign In as ${tab}`);
}

export function untilLive(page: Page) {
  return page.getByRole('status', { name: 'Connection' }).getByText('Live').waitFor();
}

export async function signIn(page: Page, tab: Tab, email: string) {
  await submitSignIn(page, tab, email);
  await untilLive(page);
}
