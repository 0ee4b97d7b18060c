import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { signIn } from './support/accounts.js';
import { expectText, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab, lineOf, saveRegister, tap } from './support/dashboards.js';
import { expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

test('a leave note is accepted on the register, and its remaining days can be cancelled', async () => {
  const school = await createSchool(app);
  const { pupil, parent: account } = await school.addFamily();
  await school.addPupil({ name: 'Kabir Shah' });
  const parent = await open(`${app.url}/login`, PHONE);
  await signIn(parent, 'Parent', account.email);
  await press(parent, 'Write a leave note');
  await parent.getByLabel('Last day').fill('2026-12-24');
  await parent.getByLabel('Reason').fill('Fever');
  await press(parent, 'Send to the school');
  await expectText(parent.getByRole('dialog'), 'at most 90 days');
  await parent.getByLabel('Last day').fill('2026-07-24');
  await press(parent, 'Send to the school');
  await expectText(parent.getByRole('main'), 'Your leave note covers today');
  await goToTab(parent, 'Attendance');

  const { email } = await school.addStaff('teacher', { classId: school.classId });
  const teacher = await open(`${app.url}/login`, PHONE);
  await signIn(teacher, 'School', email);
  const line = lineOf(teacher, pupil.name);
  await expectText(line, /Absent.*Fever.*Wed 22 Jul to Fri 24 Jul/);
  // Accepting the note also drops a stray tap, which would otherwise be saved against it.
  await tap(teacher, pupil.name);
  await press(line, 'Accept as leave');
  await expectText(line, /Leave.*Accepted/);
  await saveRegister(teacher);
  await expectText(teacher.getByRole('main'), '1 present · 1 leave');

  const notes = parent.getByRole('region', { name: 'Leave notes' });
  await expectText(notes, 'Accepted');
  await parent.getByLabel('Fri 24 Jul: leave').waitFor();
  await press(notes, 'Cancel this note');
  await press(parent, 'Cancel the note');
  await parent.getByLabel('Fri 24 Jul: not marked').waitFor();
  await parent.getByLabel('Wed 22 Jul: leave').waitFor();

  // The child then sets out, and is missing. A second note asks where she is.
  await account.mark(pupil, 'present');
  await press(parent, 'Write a leave note');
  await parent.getByLabel('Reason').fill('Came back home');
  await press(parent, 'Send to the school');
  await press(parent.getByRole('dialog'), 'I know where Asha Rao is');
  await expectToast(parent, 'Answer recorded', 'Change');
  expect(await account.issuesOf(pupil)).toMatchObject([{ kind: 'missing', accountedFor: true }]);

  await teacher.getByRole('link', { name: 'Leave notes' }).click();
  await press(teacher, 'Decline');
  await expectText(teacher.getByRole('dialog'), 'already taken stays');
  await teacher.getByLabel('Reason').fill('Too late for today');
  await press(teacher, 'Decline the leave');
  await expectText(notes, 'Declined: Too late for today');
});
