import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { signIn } from './support/accounts.js';
import { expectText, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab, todaysAnswer } from './support/dashboards.js';
import { dismissToasts } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

test('"second Saturday off" shows on the month, and on that day\'s register', async () => {
  const school = await createSchool(app);
  await school.addPupil();
  const head = await open(`${app.url}/school-dashboard/calendar`);
  await signIn(head, 'School', school.head.email);
  await press(head, 'Change');
  await press(head, 'Add a monthly day off');
  await head.getByLabel('Bell time').fill('07:45');
  await head.getByLabel('Academic year').selectOption('June to May');
  await head.getByLabel('Time zone').selectOption('Asia/Kathmandu');
  await press(head, 'Save');
  await expectText(
    head.getByRole('region', { name: 'The school week' }),
    /Second Saturday off.*7:45\sam.*June to May.*Asia\/Kathmandu/,
  );
  await head.getByLabel('Sat 11 Jul: Day off').waitFor();
  await head.getByLabel('Sat 18 Jul: Working day').waitFor();

  await goToTab(head, 'Attendance');
  await head.getByLabel('Date').fill('2026-07-11');
  await expectText(head.getByRole('main'), 'Sat 11 Jul is not a working day');
});

test("a closure of one class reaches only that class's families, and can be cancelled", async () => {
  const school = await createSchool(app);
  const { parent: account, pupil } = await school.addFamily();
  // The closure outranks an absence that was marked before it.
  await account.mark(pupil, 'absent');
  await school.head.mark(pupil, 'absent');
  const unreachable = await school.addPupil({ name: 'Bela Sen', email: null });
  await school.head.must('PUT', `/students/${unreachable.id}/contacts`, {
    contacts: [{ phone: '1123456789' }],
  });
  const other = await school.addPupil({ classId: await school.addClass('8th', 'B') });
  const parent = await open(`${app.url}/login`, PHONE);
  await signIn(parent, 'Parent', account.email);
  const office = await open(`${app.url}/school-dashboard/calendar`, PHONE);
  await signIn(office, 'School', (await school.addStaff('office')).email);
  await dismissToasts(office);

  await press(office, 'Add a holiday or closure');
  await office.getByLabel('Occasion or reason').fill('Heavy rain');
  await office.getByLabel('Last day').fill('2026-07-23');
  await office.getByRole('tab', { name: 'Some classes' }).click();
  await office.getByRole('checkbox', { name: '5th-A' }).check();
  await press(office, 'Save and tell parents');
  await expectText(
    office.getByRole('list', { name: 'Not reached' }),
    /^Bela Sen 5th-A\s*Only a landline\s*1123456789$/,
  );
  await press(office, 'Done');
  await expectText(todaysAnswer(parent), /closed today.*Heavy rain/);
  await app.mailTo(account.email, /No class for Asha Rao \(5th-A\) from Wed 22 Jul to Thu 23 Jul/);
  await app.settled();
  expect(await app.mails(other.email)).toEqual([]);

  await goToTab(parent, 'Attendance');
  await parent.getByLabel('Thu 23 Jul: closed for Heavy rain').waitFor();
  await parent.getByLabel('Tue 21 Jul: not marked by the school').waitFor();
  await expectText(parent.getByRole('main'), 'Left out: 18 working days');
  await goToTab(office, 'Overview');
  await expectText(office.getByRole('link', { name: '5th-A' }), 'No school today');
  await expectText(office.getByRole('link', { name: 'Registers taken' }), '0 of 1');

  await goToTab(office, 'Calendar');
  await press(office, 'Change Heavy rain');
  await press(office, 'Cancel closure');
  await expectText(office.getByRole('list', { name: 'Not reached' }), 'Bela Sen');
  await expectText(parent.getByRole('main'), /0 of 1 day.*Left out: 18 working days/);
  await app.mailTo(account.email, /Class is on after all/);
});
