import { createSchool, newEmail } from '#testing/school';
import { useApp } from '#testing/use-app';
import { confirmEmail, signIn, signUpParent } from './support/accounts.js';
import { countLoads, expectText, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab } from './support/dashboards.js';
import { dismissToasts } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

test('a parent whom the school does not know waits, is approved, and later loses the link, all live', async () => {
  const neem = await createSchool(app, { name: 'Neem Tree School' });
  await neem.addPupil({ name: 'Asha Rao' });
  await neem.addPupil({ name: 'Asha Menon' });
  const school = await open(`${app.url}/login`, PHONE);
  await signIn(school, 'School', neem.head.email);
  await goToTab(school, 'Families');

  const mother = { name: 'Lata Menon', email: newEmail(), school: 'Neem Tree School' };
  const parent = await open(`${app.url}/register`, PHONE);
  await signUpParent(parent, { ...mother, child: 'Nobody' });
  await expectText(parent.getByRole('alert'), 'Student "Nobody" not found');
  await parent.getByLabel("Child's Name").fill('Asha');
  await press(parent, 'Sign Up as Parent');
  await confirmEmail(parent, app, mother.email);
  await signIn(parent, 'Parent', mother.email);
  const loads = countLoads(parent, school);
  await expectText(parent.getByRole('main'), 'Waiting for the school to approve');
  expect(await parent.getByRole('main').textContent()).not.toMatch(/Rao|Menon/);

  const request = school.getByRole('article', { name: mother.name });
  expect(await request.getByRole('button', { name: 'Approve' }).isDisabled()).toBe(true);
  await request.getByRole('radio', { name: 'Asha Menon' }).check();
  await press(request, 'Approve');
  await expectText(parent.getByRole('region', { name: 'Student' }), 'Asha Menon');

  await press(school, 'End link');
  await press(school.getByRole('dialog'), 'End link');
  await expectText(parent.getByRole('main'), 'No child is linked to this account');
  expect(loads()).toBe(0);
});

test("one sign-in shows each child's figure under the right name, and a missing sibling above both", async () => {
  const school = await createSchool(app, { name: 'Banyan School' });
  const { pupil: elder, parent: account } = await school.addFamily({ name: 'Diya Shah' });
  const { pupil: younger, linkId } = await school.addFamily({ name: 'Kabir Shah' });
  await app.db.query('update guardian_link set account_id = $1 where id = $2', [
    account.id,
    linkId,
  ]);
  await school.head.mark(elder, 'present');
  await account.mark(younger, 'present');
  await school.head.mark(younger, 'absent');

  const parent = await open(`${app.url}/login`, PHONE);
  await signIn(parent, 'Parent', account.email);
  const card = parent.getByRole('region', { name: 'Student' });
  await parent.getByRole('tab', { name: 'Kabir Shah' }).click();
  await expectText(card, /Kabir Shah.*year0\.0%/);
  await parent.getByRole('tab', { name: 'Diya Shah' }).click();
  await expectText(card, /Diya Shah.*year100\.0%/);
  await expectText(parent.getByRole('article', { name: 'Kabir Shah' }), 'Missing for');
});

test('an account with no child adds one, then asks for another in a second school', async () => {
  const peepal = await createSchool(app, { name: 'Peepal School' });
  const { parent: account, linkId } = await peepal.addFamily({ link: 'pending' });
  await peepal.head.must('DELETE', `/guardian-links/${linkId}`);
  const known = await peepal.addPupil({ name: 'Tara Sen', email: account.email });
  await peepal.head.must('PATCH', `/students/${known.id}`, { address: '7 Lake Road' });
  await (await createSchool(app, { name: 'Kachnar School' })).addPupil({ name: 'Dev Sen' });
  const parent = await open(`${app.url}/login`, PHONE);
  await signIn(parent, 'Parent', account.email);

  async function add(button: string, school: string, child: string) {
    await press(parent, button);
    await parent.getByRole('combobox', { name: 'School' }).fill(school);
    await parent.getByRole('option', { name: school }).click();
    await parent.getByLabel("Child's Name").fill(child);
    await parent.getByLabel("Child's Class").selectOption('5th');
    await parent.getByLabel('Section').selectOption('A');
    await press(parent, 'Add child');
  }

  const card = parent.getByRole('region', { name: 'Student' });
  await add('Add a child', 'Peepal', 'Tara');
  await expectText(card, /Tara Sen.*7 Lake Road/);
  await add('Add another child', 'Kachnar', 'Dev');
  await expectText(parent.getByRole('main'), /Dev · Kachnar School.*Waiting for the school/);
  await dismissToasts(parent);
  await parent.getByRole('tab', { name: 'Tara Sen' }).click();
  await expectText(card, 'Tara Sen');
});
