import { PASSWORD } from '#testing/client';
import { createSchool, newPhone } from '#testing/school';
import { useApp } from '#testing/use-app';
import { confirmEmail, linkIn, signIn, submitSignIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';

const open = useBrowsers();
const app = useApp();

test('slips print eight to a page, and a typed code adds a child from a second school', async () => {
  const school = await createSchool(app, { name: 'Banyan School' });
  for (let roll = 1; roll <= 9; roll += 1)
    await school.addPupil({ name: `Pupil ${roll}`, rollNo: String(roll), email: false });
  await app.db.query(`update student set date_of_birth = '2016-05-04'`);
  const head = await open(`${app.url}/school-dashboard/families`);
  await signIn(head, 'School', school.head.email);
  await expectText(head.getByRole('main'), '9 pupils have no parent linked');
  await press(head, 'Make slips to print');
  await press(head, 'Make slips');
  await expectText(head.getByRole('main'), '9 slips ready, on 2 sheets');
  const pdf = await head.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  const slip = head.getByRole('article', { name: 'Slip for Pupil 1' });
  const code = await slip.getByRole('code').innerText();

  const { parent: account } = await (await createSchool(app)).addFamily();
  const parent = await open(`${app.url}/join`, PHONE);
  await parent.getByLabel('Invitation code').fill(code.slice(0, -1));
  await press(parent, 'Continue');
  await expectText(parent.getByRole('main'), 'this has 9');
  await parent.getByLabel('Invitation code').fill(code.toUpperCase().replaceAll('0', 'O'));
  await press(parent, 'Continue');
  await follow(parent, 'I already have an account');
  await submitSignIn(parent, 'Parent', account.email);
  await parent.getByLabel("Child's Date of Birth").fill('2016-05-04');
  await press(parent, 'Add Pupil 1 to my account');
  await expectText(parent.getByRole('main'), 'Pupil 1 · Banyan School');
  await expectText(head.getByRole('table', { name: 'Linked parents' }), account.email);

  await follow(head.getByRole('table', { name: 'Not joined yet' }), 'Pupil 2');
  await press(head, 'Void the slip');
  await press(head, 'Make a slip to print');
  await head.getByRole('article', { name: 'Slip for Pupil 2' }).waitFor();
});

test("one class's guardians are invited by mail, and the link leads through sign-up to the child", async () => {
  const school = await createSchool(app);
  const pupil = await school.addPupil();
  await school.addPupil({ name: 'Kabir Shah', email: false });
  await school.addPupil({ name: 'Diya Shah', classId: await school.addClass('8th', 'B') });
  const head = await open(`${app.url}/school-dashboard/families`, PHONE);
  await signIn(head, 'School', school.head.email);
  await head.getByLabel('Families of').selectOption('5th-A');
  await press(head, 'Invite by mail');
  await press(head, 'Send invitations');
  await expectText(head.getByRole('main'), /1 invitation on the way.*1 pupil has no email/);

  const parent = await open(linkIn(await app.mailTo(pupil.email)), PHONE);
  await follow(parent, 'Create a parent account');
  const values = {
    'Full Name': 'Lata Rao',
    'Phone Number': newPhone(),
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  };
  for (const [label, value] of Object.entries(values))
    await parent.getByLabel(label, { exact: true }).fill(value);
  await press(parent, 'Sign Up as Parent');
  await confirmEmail(parent, app, pupil.email);
  await signIn(parent, 'Parent', pupil.email);
  await expectText(parent.getByRole('region', { name: 'Student' }), pupil.name);
});
