import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { linkIn, signIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab, issueOf, lineOf, tap } from './support/dashboards.js';
import { expectHeading, whileCutOff } from './support/forms.js';
import { dismissToasts, expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

test("Resolved asks where a missing child is, and a guardian's word by phone ends the alarm", async () => {
  const { head, addFamily } = await createSchool(app);
  const { pupil, parent: account } = await addFamily();
  await account.mark(pupil, 'present');
  await head.mark(pupil, 'absent');

  const parent = await open(`${app.url}/parent-dashboard/issues`, PHONE);
  await signIn(parent, 'Parent', account.email);
  // Staff follow the link in their alert, and are brought back to it after signing in.
  const school = await open(linkIn(await app.mailTo(head.email, /^Missing/)), PHONE);
  await signIn(school, 'School', head.email);

  await parent.getByLabel('Add a note').fill('She took <b>bus 4</b>');
  await press(parent, 'Add');
  await expectText(issueOf(school, pupil.name), 'The parent wrote: “She took <b>bus 4</b>”');

  await press(issueOf(school, pupil.name), 'Resolved');
  await press(
    school.getByRole('dialog', { name: 'Where is Asha Rao?' }),
    'Only mark my side as resolved',
  );
  await expectText(issueOf(parent, pupil.name), /Missing for.*School's side Resolved/);

  await press(school, "Record a guardian's answer");
  await school.getByLabel('Who did you speak to?').fill('Uma Rao');
  await press(school.getByRole('dialog'), 'I know where Asha Rao is');
  await expectText(parent.getByRole('main'), 'No open issues');
  await press(parent.getByRole('table', { name: 'Past issues' }), pupil.name);
  await expectText(parent.getByRole('list', { name: 'Timeline' }), 'Uma Rao, by phone');

  await press(parent.getByRole('dialog'), 'Unresolved');
  await expectText(issueOf(school, pupil.name), "Parent's side Unresolved");
});

test('a contact with no account reads the alert in Hindi, and answers it with one tap', async () => {
  const { head, addPupil } = await createSchool(app);
  await head.must('PATCH', '/school/settings', { contactLanguage: 'hi' });
  const pupil = await addPupil();
  await head.mark(pupil, 'absent');
  await app.settled();
  app.clock.advance(300);
  const alert = await app.mailTo(pupil.email, /Asha Rao/);
  expect(alert.subject).toMatch(/अनुपस्थित/);

  const page = await open(linkIn(alert), PHONE);
  await expectHeading(page, 'क्या आपको पता है कि Asha Rao कहाँ है?');
  expect(await page.locator('html').getAttribute('lang')).toBe('hi');
  await press(page, 'मुझे पता है कि Asha Rao कहाँ है');
  await expectHeading(page, 'Asha Rao का पता चल गया है');
  expect(await head.issuesOf(pupil)).toMatchObject([{ accountedFor: true }]);
  await app.mailTo(pupil.email, /^सब ठीक है.*Asha Rao/);
});

test('a mark that a colleague locked first holds back no other absence, and can be corrected', async () => {
  const { head, addPupil } = await createSchool(app);
  const asha = await addPupil({ name: 'Asha Rao' });
  const ravi = await addPupil({ name: 'Ravi' });
  const school = await open(`${app.url}/school-dashboard/attendance`, PHONE);
  await signIn(school, 'School', head.email);
  await tap(school, asha.name);
  await tap(school, ravi.name);
  // The second tap lands on the confirmation, and must not count as having read it.
  await school.getByRole('button', { name: 'Save register' }).dblclick({ delay: 100 });
  await head.mark(asha, 'present');
  await press(school, 'Confirm and save');

  const conflicts = school.getByRole('dialog', { name: '1 mark not saved' });
  await expectText(conflicts, /Asha Rao.*the office has been asked to look/);
  expect(await head.issuesOf(ravi)).toMatchObject([{ kind: 'unexplained' }]);
  await press(conflicts, 'Correct to absent');
  await expectToast(school, 'Attendance Recorded', 'Asha Rao has been marked absent');
  await school.reload();
  await expectText(conflicts, /Your mark: absentAbsent/);
  expect(await conflicts.textContent()).not.toMatch(/contact admin|Correct to/);
  await press(conflicts, 'Done');
  await expectText(lineOf(school, asha.name), 'Absent');
});

test('a parent is told how each mark and each flag turned out, and what failed to load', async () => {
  const { head, addFamily } = await createSchool(app);
  const { pupil, parent: account } = await addFamily();
  const page = await open(`${app.url}/parent-dashboard/attendance`);
  await signIn(page, 'Parent', account.email);
  const widget = page.getByRole('region', { name: 'Your mark for today' });
  await press(widget, 'Save');
  await expectToast(page, 'Select an option', 'Please select present or absent before saving');
  await press(page, 'Save Attendance');
  await expectToast(page, 'Select an option', 'present, absent, half-day, or holiday');

  await press(widget, 'Absent');
  const today = `students/${pupil.id}/attendance/2026-07-22`;
  await whileCutOff(page, today, async () => {
    await press(widget, 'Save');
    await expectToast(page, 'Failed to record attendance');
  });
  // As if midnight had passed while the page stood open.
  await page.route(`**/${today}`, (route) => {
    const request = route.request();
    return route.continue(
      request.method() === 'PUT' ? { url: request.url().replace(/22$/, '21') } : {},
    );
  });
  await press(widget, 'Save');
  await expectToast(
    page,
    'Cannot mark attendance',
    'Parents can only mark attendance for the current day',
  );
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await press(widget, 'Save');
  await expectToast(page, 'Attendance Recorded', 'Asha Rao has been marked absent for today');

  await head.mark(pupil, 'present');
  const [{ id }] = await head.issuesOf(pupil);
  await expectToast(page, 'Attendance mismatch');
  await goToTab(page, 'Issues');
  const card = issueOf(page, pupil.name);
  await whileCutOff(page, `issues/${id}`, async () => {
    await press(card, 'Resolved');
    await expectToast(page, 'Failed to update issue status');
  });
  for (const [flag, said] of [
    ['Resolved', 'Issue Resolved'],
    ['Unresolved', 'Issue Marked as Unresolved'],
  ]) {
    // An issue's toasts replace one another, so the last must be gone, not going.
    await dismissToasts(page);
    await page.locator('[data-sonner-toast]').first().waitFor({ state: 'detached' });
    await press(card, flag);
    await expectToast(page, said);
  }

  const json = { status: 400, code: 'invalid-input', detail: 'Refused' };
  await page.route(/\/api\/v1\/(issues|students\/.*\/attendance)/, (route) =>
    route.fulfill({ status: 400, json }),
  );
  await page.reload();
  await expectText(page.getByRole('main'), 'Failed to load attendance issues');
  await goToTab(page, 'Attendance');
  await expectText(page.getByRole('main'), 'Failed to load attendance records');
});

test("another class's teacher reports a child missing, and answers on the card", async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily({ name: 'Kiran Das' });
  const teacher = await school.addStaff('teacher', { classId: await school.addClass('6th', 'A') });
  await school.head.mark(pupil, 'present');
  const page = await open(`${app.url}/login`, PHONE);
  await signIn(page, 'School', teacher.email);

  await dismissToasts(page);
  await press(page, 'Open menu');
  await follow(page.getByRole('dialog'), 'Report missing');
  await page.getByRole('searchbox', { name: 'Name' }).fill('kiran');
  await page.getByRole('link', { name: 'Kiran Das' }).click();
  await page.getByLabel('Last seen where').fill('The back gate');
  await page.getByRole('button', { name: 'Report Kiran Das missing' }).dblclick();

  const card = issueOf(page, 'Kiran Das');
  await expectText(
    card,
    /Last seen: The back gate.*The head counted Kiran Das when taking the register/,
  );
  await expectText(card, /^(?!.*School's mark)/);
  expect(await card.getByRole('link', { name: 'Police 112' }).getAttribute('href')).toBe('tel:112');
  expect((await app.mailTo(parent.email, /^Missing/)).text).toContain('The back gate');

  await follow(page, '1 missing');
  await page.getByRole('heading', { level: 1, name: 'Monitoring' }).waitFor();
  await press(card, 'Kiran Das is here');
  await press(page, 'Yes, Kiran Das is here');
  await expectText(card, 'Accounted for');
  await app.mailTo(parent.email, /^All clear/);
  const { items } = await school.head.must('GET', `/students/${pupil.id}/whereabouts`);
  expect(items.map(({ kind }) => kind)).toEqual(['not-seen', 'seen']);
});

test('a parent who has not marked is asked in the past tense once the child has come', async () => {
  const { head, addFamily } = await createSchool(app);
  const { pupil, parent: account } = await addFamily();
  const parent = await open(`${app.url}/login`, PHONE);
  await signIn(parent, 'Parent', account.email);
  const widget = parent.getByRole('region', { name: 'Your mark for today' });
  await expectText(widget, 'Is Asha Rao going to school today?');

  await head.mark(pupil, 'present');
  await expectText(widget, 'Did Asha Rao go to school today?');
});
