import { createSchool } from '#testing/school';
import { useApp } from '#testing/use-app';
import { linkIn, signIn } from './support/accounts.js';
import { expectText, PHONE, press, useBrowsers } from './support/browser.js';
import { issueOf, lineOf, tap } from './support/dashboards.js';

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
  await expectText(conflicts, /Cannot modify.*Asha Rao/);
  expect(await head.issuesOf(ravi)).toMatchObject([{ kind: 'unexplained' }]);
  await press(conflicts, 'Correct to absent');
  await press(conflicts, 'Done');
  await expectText(lineOf(school, asha.name), 'Absent');
});
