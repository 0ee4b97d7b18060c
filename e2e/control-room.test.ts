import type { Page } from 'playwright-core';
import { DEFAULT_LADDERS } from '#domain/safety/ladder';
import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { linkIn, signIn } from './support/accounts.js';
import { countLoads, expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab, issueOf } from './support/dashboards.js';
import { dismissToasts } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

const part = (page: Page, name: string) => page.getByRole('region', { name });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

async function openMonitoring({ email }: { email: string }, viewport?: typeof PHONE) {
  const page = await open(`${app.url}/school-dashboard/monitoring`, viewport);
  await signIn(page, 'School', email);
  return page;
}

async function countAlarms(page: Page) {
  const heard = await page.evaluateHandle(() => {
    const counter = { alarms: 0 };
    OscillatorNode.prototype.start = () => void (counter.alarms += 1);
    OscillatorNode.prototype.stop = () => undefined;
    return counter;
  });
  return () => heard.evaluate(({ alarms }) => alarms);
}

test('a guardian with no account answers from the mail, the school hears of it live, and the all-clear follows', async () => {
  const { head, classId, addPupil, addStaff, addContact } = await createSchool(app);
  const teacher = await addStaff('teacher', { classId });
  const pupil = await addPupil();
  await addContact(pupil.id, { kind: 'emergency' });
  await head.mark(pupil, 'absent');
  await app.settled();
  app.clock.advance(300);
  const link = linkIn(await app.mailTo(pupil.email, /absent without word/));

  const school = await openMonitoring(teacher);
  const loads = countLoads(school);
  await school.getByRole('button', { name: 'Sound on' }).waitFor();
  const alarms = await countAlarms(school);
  const guardian = await open(link, PHONE);
  await expectText(heading(guardian), 'Do you know where Asha Rao is?');
  await expectText(part(school, 'Unexplained absences'), pupil.name);

  await press(guardian, 'I know where Asha Rao is');
  await expectText(guardian.getByRole('main'), /is accounted for.*Tapped by mistake/);
  await expectText(school.getByRole('main'), 'No open issues');
  expect(await alarms()).toBe(0);

  await press(guardian, 'Asha Rao left for school');
  await expectText(guardian.getByRole('main'), /is not accounted for.*ring the school now/);
  expect(
    await guardian.getByRole('link', { name: 'Ring the school' }).getAttribute('href'),
  ).toMatch(/^tel:\+91\d{10}$/);
  const card = issueOf(school, pupil.name);
  await expectText(card, /Missing for.*Call first.*Emergency contact/);
  await eventually(async () => expect(await alarms()).toBe(1));

  await press(card, 'I am on it');
  await expectText(card, 'You are on it');
  await press(card, 'Asha Rao is here');
  await press(school.getByRole('dialog'), 'Yes, Asha Rao is here');
  await expectText(card, 'Accounted for');
  expect((await app.mailTo(pupil.email, /^All clear/)).subject).toContain(pupil.name);
  await expectText(heading(guardian), 'Asha Rao is accounted for');
  await expectText(
    guardian.getByRole('list', { name: 'Timeline' }),
    /The teacher is on it.*The teacher said: “Asha Rao is here”.*All-clear to The guardian/,
  );
  await app.settled();
  expect((await app.mails(pupil.email))[0].text).toContain('The teacher said: “Asha Rao is here”');
  expect(loads()).toBe(0);

  app.clock.advance(86_400);
  await guardian.reload();
  await expectText(heading(guardian), 'This link no longer works');
});

test('a double tap ends no search, moves no card, and an answer is taken back where it was given', async () => {
  const { head, addFamily } = await createSchool(app);
  const pupils = [];
  for (const name of ['Asha Rao', 'Bela Sen']) {
    const { pupil, parent } = await addFamily({ name });
    await parent.mark(pupil, 'present');
    await head.mark(pupil, 'absent');
    pupils.push(pupil);
  }
  const missing = async () => {
    const issues = await Promise.all(pupils.map((pupil) => head.issuesOf(pupil)));
    return issues.flat().map(({ accountedFor }) => !accountedFor);
  };
  expect(await missing()).toEqual([true, true]);
  const page = await openMonitoring(head, PHONE);
  const asha = issueOf(page, 'Asha Rao');

  await asha.getByRole('button', { name: 'Asha Rao is here' }).dblclick({ delay: 100 });
  const question = page.getByRole('dialog', { name: 'Has Asha Rao been seen at school?' });
  await question.waitFor();
  expect(await missing()).toEqual([true, true]);
  await press(question, 'Yes, Asha Rao is here');
  await expectText(part(page, 'Missing children (1)'), /Accounted for.*Asha Rao.*Bela Sen/);
  expect(await missing()).toEqual([false, true]);

  await press(asha, 'Asha Rao is not here after all');
  await expectText(part(page, 'Missing children (2)'), /Asha Rao.*Bela Sen/);
  expect(await missing()).toEqual([true, true]);
});

test('a late bus is held, told of and marked arrived, and the one who was not on it gets a call', async () => {
  const { head, classId, addPupil } = await createSchool(app);
  const riders = [];
  for (let seat = 1; seat <= 11; seat++) riders.push(await addPupil({ name: `Rider ${seat}` }));
  const walker = await addPupil({ name: 'Zoya', email: false });
  const school = await openMonitoring(head, PHONE);
  await expectText(school.getByRole('main'), /No calls to make.*Attendance today–/);
  await expectText(part(school, 'Registers not taken'), '0 of 12 marked');
  await expectText(part(school, 'Unreachable families'), 'Zoya');

  await head.must('PUT', `/classes/${classId}/registers/${app.today()}`, {
    marks: [...riders, walker].map(({ id }) => ({ studentId: id, status: 'absent' })),
  });
  await expectText(part(school, 'Messages held for 5th-A'), /12 pupils.*another [45]:\d\d/);
  await expectText(part(school, 'Registers not taken'), 'Every register is in');
  await dismissToasts(school);
  await press(part(school, 'Unexplained absences (11)'), 'Select all');
  await press(school, 'Send a notice');
  await school.getByLabel('Notice', { exact: true }).fill('Bus 4 is late');
  await press(school, 'Send to 11 families');
  expect((await app.mailTo(riders[0].email)).text).toContain('Bus 4 is late');

  await press(school, 'Mark all arrived');
  await school.getByRole('dialog').getByLabel('Rider 11').uncheck();
  await school.getByLabel('Reason').fill('Late bus');
  await press(school, 'Mark 10 pupils arrived');
  await expectText(part(school, 'Unexplained absences (1)'), 'Rider 11');
  expect(await head.issuesOf(riders[0])).toMatchObject([{ schoolStatus: 'late', active: false }]);
  await expectText(part(school, 'Call list'), /Zoya.*No guardian on record/);

  await press(school, 'Send now');
  await part(school, 'Messages held').waitFor({ state: 'detached' });
  await school.getByRole('button', { name: /^Rider 11/ }).click();
  await press(school, 'Log call to The guardian');
  await press(school, 'No answer');
  await expectText(issueOf(school, 'Rider 11'), /rang The guardian: no answer. under a minute ago/);
  await press(school, 'Log call to The guardian');
  await press(school, 'We spoke');
  await press(school, 'I know where Rider 11 is');
  await expectText(
    issueOf(school, 'Rider 11'),
    /Accounted for.*The head rang The guardian: they spoke.*by phone to The head/,
  );

  app.clock.advance(600);
  await app.settled();
  const subjects = (await app.mails(riders[0].email)).map(({ subject }) => subject);
  expect(subjects.join()).not.toMatch(/absent without word/);
});

test('the head changes a ladder within its rule, and a teacher can only read it', async () => {
  const { head, classId, addStaff } = await createSchool(app);
  const teacher = await openMonitoring(await addStaff('teacher', { classId }));
  await follow(teacher, 'Alert ladder');
  await expectText(teacher.getByRole('main'), /Only the head can change.*After 30 minutes/);
  expect(await teacher.getByRole('button', { name: 'Edit' }).count()).toBe(0);

  const school = await openMonitoring(head, PHONE);
  await press(school, 'Sound on');
  await follow(school, 'Alert ladder');
  const ladder = part(school, 'Missing child');
  const step = (place: number) => ladder.getByRole('group', { name: `Step ${place}` });
  await press(ladder, 'Edit');
  await step(1).getByLabel('Guardians').uncheck();
  await press(ladder, 'Save ladder');
  await expectText(ladder.getByRole('alert'), 'The first step must be at 0 minutes');
  await step(1).getByLabel('Guardians').check();
  await press(ladder, 'Add a step');
  await step(5).getByLabel('After minutes').fill('2');
  await step(5).getByLabel('Head').check();
  await press(ladder, 'Save ladder');
  await expectText(part(teacher, 'Missing child'), /After 2 minutesHeadAfter 5 minutes/);

  await ladder.getByRole('list', { name: 'Steps' }).waitFor();
  await dismissToasts(school);
  await press(ladder, 'Edit');
  await press(ladder, 'Restore the defaults');
  await press(ladder, 'Save ladder');
  await ladder.getByRole('list', { name: 'Steps' }).waitFor();
  expect((await head.must('GET', '/school')).ladder).toEqual(DEFAULT_LADDERS);

  await goToTab(school, 'Monitoring');
  await school.reload();
  await school.getByRole('button', { name: 'Sound muted' }).waitFor();
});

test('every staff screen says so when alerts are delayed, and none says that all is well', async () => {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  await parent.mark(pupil, 'present');
  await app.settled();
  await app.worker.stop();
  await school.head.mark(pupil, 'absent');
  app.clock.advance(45);

  const page = await openMonitoring(school.head, PHONE);
  const warning = page.getByRole('alert').filter({ hasText: 'Alerts are delayed' });
  await warning.waitFor();
  expect(await page.getByText('No open issues').count()).toBe(0);
  await goToTab(page, 'Attendance');
  await warning.waitFor();
  await goToTab(page, 'Monitoring');
  await app.worker.start();
  await issueOf(page, 'Asha Rao').waitFor();
  // At worst, the page's next poll takes it away.
  await warning.waitFor({ state: 'detached', timeout: 60_000 });
});
