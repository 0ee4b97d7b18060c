import { PASSWORD } from '#testing/client';
import { createSchool, newEmail, newPhone } from '#testing/school';
import { useApp } from '#testing/use-app';
import { confirmEmail, linkIn, signIn, signUpParent, signUpSchool } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { expectAlert, expectHeading, fillIn, whileCutOff } from './support/forms.js';
import { expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

test("a parent's sign-up says why it was refused", async () => {
  const { head, addPupil } = await createSchool(app, { name: 'Kadamba School' });
  await addPupil();
  const page = await open(`${app.url}/register`, PHONE);
  await page.getByRole('combobox', { name: 'School' }).fill('zz');
  await page.getByText('No schools found').waitFor();
  await signUpParent(page, {
    name: 'Meera Rao',
    email: head.email,
    school: 'Kadamba School',
    child: 'Nobody',
  });
  await expectAlert(page, 'Student "Nobody" not found in the selected school/class/section.');
  await expectToast(page, 'Student not found', "The student information doesn't match any records");

  await fillIn(page, { "Child's Name": 'Asha' });
  await press(page, 'Sign Up as Parent');
  await expectAlert(
    page,
    'This email is already registered. Please use a different email address.',
  );
  await expectToast(page, 'Email already exists');
  await whileCutOff(page, 'auth/register', async () => {
    await press(page, 'Sign Up as Parent');
    await expectToast(page, 'Registration error', 'An error occurred during registration');
  });
});

test("a school's link opens its tab, and a phone number is one school's only", async () => {
  const phone = newPhone();
  await createSchool(app, { phone });
  const page = await open(`${app.url}/register?type=school&referral=cut-short&name=Ashoka+School`);
  expect(await page.getByLabel('School Name').inputValue()).toBe('Ashoka School');
  await signUpSchool(page, { name: 'Ashoka School', email: 'not an address' });
  await expectAlert(page, 'email');
  await fillIn(page, { Email: newEmail(), 'Phone Number': phone });
  await press(page, 'Sign Up as School');
  await expectToast(page, 'Registration failed', 'already registered with another school');
  await fillIn(page, { 'Phone Number': newPhone() });
  await press(page, 'Sign Up as School');
  await expectHeading(page, 'Registration successful!');
});

test('an invitation fills in the child, and links the parent under any address, once', async () => {
  const { head, addPupil } = await createSchool(app);
  const pupil = await addPupil();
  await head.must('POST', '/guardian-invitations', { studentId: pupil.id });
  const token = new URL(linkIn(await app.mailTo(pupil.email))).searchParams.get('token');
  const url = `${app.url}/register?invitation=${token}`;
  const page = await open(url, PHONE);
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const fixed = {
    School: 'Neem Tree School',
    "Child's Name": 'Asha Rao',
    "Child's Class": '5th',
    Section: 'A',
  };
  for (const [label, value] of Object.entries({
    ...fixed,
    State: 'Delhi',
    City: 'New Delhi',
    Email: pupil.email,
  })) {
    expect([await field(label).inputValue(), await field(label).isEditable()]).toEqual([
      value,
      !(label in fixed),
    ]);
  }

  const email = newEmail();
  await fillIn(page, {
    'Full Name': 'Meera Rao',
    'Phone Number': newPhone(),
    Email: email,
    Password: PASSWORD,
    'Confirm Password': PASSWORD,
  });
  await press(page, 'Sign Up as Parent');
  await confirmEmail(page, app, email);
  await signIn(page, 'Parent', email);
  await expectText(page.getByRole('region', { name: 'Today', exact: true }), 'register');

  const late = await open(url, PHONE);
  await expectAlert(late, 'This invitation has expired or has already been used.');
  await follow(late, 'Sign up without an invitation');
  await expectHeading(late, 'Create your account');
});

test('an invited parent who has an account signs in, and is brought back to the invitation', async () => {
  const { head, addPupil, addFamily } = await createSchool(app);
  const [{ parent }, sibling] = [await addFamily(), await addPupil({ name: 'Ravi Rao' })];
  const { items } = await head.must('POST', '/guardian-invitations/slips', {
    studentId: sibling.id,
  });
  const page = await open(`${app.url}/register?invitation=${encodeURIComponent(items[0].code)}`);
  await follow(page, 'Sign In');
  await expectHeading(page, 'Welcome Back');
  await fillIn(page, { Email: parent.email, Password: PASSWORD });
  await press(page, 'Sign In as Parent');
  await page.waitForURL('**/join?token=*');
});
