import { readFile } from 'node:fs/promises';
import { addHistory } from '#testing/history';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { signIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab } from './support/dashboards.js';

const open = useBrowsers();
const app = useApp();

test('the family, the register and its export agree, and a pupil who is short is warned', async () => {
  app.clock.set(new Date('2026-11-02T04:00:00Z'));
  const school = await createSchool(app);
  const { pupil, parent: account } = await school.addFamily();
  await addHistory(app, pupil, { absent: 2, present: 26 });
  const short = await school.addPupil({ name: '<b>x</b>' });
  await addHistory(app, short, { absent: 50, 'half-day': 1, present: 149 });

  const parent = await open(`${app.url}/login`, PHONE);
  await signIn(parent, 'Parent', account.email);
  await expectText(parent.getByRole('main'), '92.9%');

  const head = await open(`${app.url}/login`, PHONE);
  await signIn(head, 'School', school.head.email);
  await goToTab(head, 'Reports');
  await head.getByRole('link', { name: 'Monthly register' }).click();
  await expectText(head.getByRole('row', { name: pupil.name }), /26\/28\s*92\.9$/);
  const [file] = await Promise.all([head.waitForEvent('download'), press(head, 'Export as CSV')]);
  expect(await readFile(await file.path(), 'utf8')).toContain(',26,28,92.9,');

  const pdf = (await head.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/(?<=MediaBox \[0 0 )[^\]]+/g)).toEqual([
    expect.stringMatching(/^84\d\S* 59\d/),
  ]);
  await head.emulateMedia({ media: 'print' });
  expect(await head.locator('body').innerText()).toMatch(/^Neem Tree School.*Principal$/s);
  await head.emulateMedia({ media: null });

  await follow(head, 'Reports');
  await head.getByRole('link', { name: 'Shortage list' }).click();
  const figure = head.getByRole('row', { name: short.name }).getByRole('cell', { name: '74.8' });
  expect(await figure.evaluate((cell) => getComputedStyle(cell).color)).toBe('rgb(176, 30, 22)');

  await follow(head, 'Reports');
  await head.getByRole('link', { name: 'Early warning' }).click();
  await head.getByLabel('All shown').check();
  await press(head, 'Warn families (1)');
  await head.getByLabel('Your own words').fill('Please meet the class teacher.');
  await press(head, 'Send 1 warning');
  await press(head, 'Done');
  await app.mailTo(short.email, /Attendance warning.*74\.8%/);
  await head.getByRole('button', { name: short.name }).click();
  const outlook = head.getByRole('region', { name: 'Attendance outlook' });
  await expectText(
    outlook,
    /2 days in a row.*149\.5 ÷ 200 = 74\.8%.*Please meet the class teacher/,
  );
  await outlook
    .getByRole('group', { name: 'Up to and including' })
    .getByLabel('Date')
    .fill('2026-11-09');
  await expectText(outlook, 'May miss 1 more day');
  await follow(outlook, 'Print as a letter');
  await expectText(head.getByRole('article'), 'attended 149.5 of 200 school days');
});
