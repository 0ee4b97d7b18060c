import { DEMO_ACCOUNTS } from '#domain/operations/demo';
import { useApp } from '#testing/use-app';
import { DEMO } from '#core/operations/demo/school';
import { untilLive } from './support/accounts.js';
import { countLoads, expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import {
  goToTab,
  issueOf,
  lineOf,
  markPresent,
  saveRegister,
  tap,
  todaysAnswer,
} from './support/dashboards.js';
import { expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp({ demo: true });
const child = DEMO.childName;

test('a child who left home and is not in class is on both dashboards and in the mail, until corrected', async () => {
  const parent = await open(`${app.url}/login`, PHONE);
  const school = await open(`${app.url}/login`);
  const loads = countLoads(parent, school);
  await parent.getByRole('button', { name: 'Parent Account' }).click();
  await school.getByRole('button', { name: 'School Account' }).click();
  await Promise.all([untilLive(parent), untilLive(school)]);
  await follow(school, `Take ${DEMO.className}'s register`);
  await expectText(lineOf(school, child), /^(?!.*Parent:)/);
  await expectText(todaysAnswer(parent), 'The register is not taken yet');

  await markPresent(parent);
  await expectText(lineOf(school, child), 'Parent: present');
  await tap(school, child);
  await expectText(lineOf(school, child), 'Mismatch');
  await saveRegister(school);

  await expectText(issueOf(parent, child), 'Missing for');
  await expectToast(parent, 'Child missing', child);
  await expectToast(school, 'Child missing', child);
  await follow(school, '1 missing');
  await expectText(issueOf(school, child), 'Raised as a missing child');
  expect(
    await issueOf(school, child).getByRole('link', { name: 'Call' }).first().getAttribute('href'),
  ).toMatch(/^tel:\+91\d{10}$/);
  const alert = await app.mailTo(DEMO_ACCOUNTS.parent.email, /^Missing/);
  expect(alert.subject).toContain(child);

  await goToTab(school, 'Attendance');
  await tap(school, child);
  await expectText(school.getByRole('dialog'), /is missing.*This mark is saved and locked/);
  await press(school, 'Arrived late');
  await press(school, 'Not sure, keep looking');
  await expectText(school.getByRole('dialog'), 'This mark is saved and locked.');
  await press(school, 'Arrived late');
  await press(school, `Yes, ${child} is here`);
  await expectText(lineOf(school, child), 'Late');

  await expectText(todaysAnswer(parent), `${child} is at school`);
  await expectToast(parent, 'All clear', child);
  const allClear = await app.mailTo(DEMO_ACCOUNTS.parent.email, /^All clear/);
  expect(allClear.text).toContain('Arrived late');

  await goToTab(school, 'Monitoring');
  await expectText(issueOf(school, child), "Parent's side Unresolved");
  await follow(parent, 'Confirm that all is well');
  await press(issueOf(parent, child), 'Resolved');
  await expectText(school.getByRole('main'), 'No open issues');
  await expectText(school.getByRole('table', { name: 'Past issues' }), child);

  await goToTab(parent, 'Attendance');
  await parent.getByRole('button', { name: 'Wed 22 Jul: late' }).waitFor();
  expect(loads()).toBe(0);
});
