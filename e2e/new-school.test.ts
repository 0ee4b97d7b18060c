import { readFileSync } from 'node:fs';
import { useApp } from '#testing/use-app';
import { confirmEmail, signIn, signUpParent, signUpSchool } from './support/accounts.js';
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

const open = useBrowsers();
const app = useApp();

const ROSTER = 'testing/fixtures/roster-plain.csv';
const roster = readFileSync(ROSTER, 'utf8');
const head = { name: 'Gulmohar Public School', email: 'head@gulmohar.example' };
const child = 'आरव शर्मा';
const father = { name: 'Rakesh Iyer', email: 'family42@example.com', school: head.name, child };

test('a school that has just signed up and imported its roster catches a missing child', async () => {
  const school = await open(app.url, PHONE);
  await follow(school, 'Start Tracking');
  await signUpSchool(school, head);
  await confirmEmail(school, app, head.email);
  await signIn(school, 'School', head.email);

  await follow(school, 'Import pupils');
  const file = school.getByLabel('Roster file');
  await file.setInputFiles({
    name: 'draft.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(roster.replace('Harleen Khan,LKG', 'Harleen Khan,15th')),
  });
  await expectText(school.getByRole('list', { name: 'to mend' }), 'Row 3, Class');
  await file.setInputFiles(ROSTER);
  await press(school, 'Import 120 pupils');
  await expectText(school.getByRole('main'), '120 pupils in 3 classes');
  await school.getByRole('searchbox').fill('आरव');
  await expectText(school.getByRole('table', { name: 'Pupils' }), 'Rakesh Iyer');

  const parent = await open(`${app.url}/register`, PHONE);
  await signUpParent(parent, father);
  await confirmEmail(parent, app, father.email);
  await signIn(parent, 'Parent', father.email);
  const loads = countLoads(parent, school);
  await markPresent(parent);

  await follow(school, 'Take a register');
  await school.getByLabel('Class', { exact: true }).selectOption({ label: '5th-A' });
  await expectText(lineOf(school, child), 'Parent: present');
  await tap(school, child);
  await saveRegister(school);

  await expectText(issueOf(parent, child), 'Missing for');
  await goToTab(school, 'Monitoring');
  await expectText(issueOf(school, child), 'Call Rakesh Iyer on 9000000042');
  expect((await app.mailTo(father.email, /^Missing/)).subject).toContain(child);

  await follow(issueOf(school, child), child);
  await press(school, 'Correct this mark');
  await press(school.getByRole('group', { name: 'Correct the mark to' }), 'Present');
  await school.getByLabel('Reason').fill('Was in the library');
  await press(school, 'Save correction');
  await press(school, `Yes, ${child} is here`);
  await expectText(school.getByRole('list', { name: 'Timeline' }), 'changed absent to present');

  await expectText(todaysAnswer(parent), `${child} is at school`);
  expect((await app.mailTo(father.email, /^All clear/)).text).toContain('Was in the library');
  expect(loads()).toBe(0);
});
