import { givePhoto, schoolWithGate } from '#testing/gate';
import { whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { fakeCamera, holdUp } from './support/camera.js';
import { signIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab } from './support/dashboards.js';
import { countTaps } from './support/phone.js';
import { expectToast } from './support/toasts.js';

const open = useBrowsers();
const app = useApp();

const photoOf = (page, name: string) => page.getByRole('img', { name: `Photo of ${name}` });
const word = (page, name: string) => page.getByRole('heading', { name, exact: true }).waitFor();

async function signedIn(side: string, { email }) {
  const page = await open(`${app.url}/login`, PHONE);
  await signIn(page, side, email);
  return page;
}

test('a pass goes from request to release, which takes one tap after its scan', async () => {
  const gate = await schoolWithGate(app);
  await givePhoto(gate.office, gate.path, 'orange');
  await givePhoto(gate.office, `/collectors/${gate.aunt.id}`, 'teal');
  const parent = await signedIn('Parent', gate.parent);
  await parent.getByRole('link', { name: 'Gate passes' }).click();
  await press(parent, 'Ask for a pass');
  await parent.getByLabel('Time').fill('11:30');
  await parent.getByLabel('Who will collect?').selectOption({ label: 'Meena Iyer (Aunt)' });
  await parent.getByLabel('Reason').fill('Dentist');
  await press(parent, 'Send to the school');
  await expectText(parent.getByRole('main'), 'Waiting for the office');

  const office = await signedIn('School', gate.office);
  await goToTab(office, 'Gate');
  await press(office, 'Approve');
  await parent.getByText(/^\d{3}\s\d{3}$/).waitFor();

  const guard = await signedIn('School', gate.guard);
  await guard.getByLabel('Pass code').waitFor();
  await fakeCamera(guard);
  const refused = [];
  guard.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()));
  const taps = await countTaps(guard);
  await guard.goto(`${app.url}/school-dashboard/roster`);
  await press(guard, 'Scan the QR code');
  await holdUp(guard, await parent.locator('main svg[role=img]').screenshot());
  await word(guard, 'Release');
  await photoOf(guard, 'Asha Rao').waitFor();
  await photoOf(guard, 'Meena Iyer').waitFor();
  await press(guard, 'Release to Meena Iyer');
  await expectText(guard.getByRole('region', { name: 'Released today' }), 'With Meena Iyer');
  expect([taps(), refused]).toEqual([2, []]);

  await expectText(parent.getByRole('main'), 'Used at');
  await expectText(office.getByRole('region', { name: 'Released today' }), 'Asha Rao');
});

test('a barred adult is stopped and the head is paged, and photos and cards work with no signal', async () => {
  const gate = await schoolWithGate(app);
  await givePhoto(gate.office, `/bars/${(await gate.bar()).id}`, 'gray');
  const head = await signedIn('School', gate.school.head);
  const kiran = await gate.school.addPupil({ name: 'Kiran Joshi' });
  await givePhoto(gate.office, `/students/${kiran.id}`, 'teal');
  await head.goto(`${app.url}/school-dashboard/cards?class=${gate.school.classId}`);
  await press(head, 'Show the cards');
  const printed = (nth: number) => head.locator('.card-face').nth(nth).screenshot();
  const [ashas, kirans] = [await printed(0), await printed(1)];
  const guard = await signedIn('School', gate.guard);
  await fakeCamera(guard);
  async function findAsha() {
    await guard.getByRole('searchbox', { name: 'Name' }).fill('asha');
    await guard.getByRole('button', { name: /^Asha Rao/ }).click();
    await photoOf(guard, 'Vikram Rao').waitFor();
  }
  await findAsha();
  await press(guard, 'Vikram Rao is at the gate');
  await word(guard, 'Stop');
  expect(await guard.getByRole('button', { name: /^Release/ }).count()).toBe(0);
  await expectToast(head, 'Barred adult at the gate');
  await follow(head, 'View');
  await expectText(head.getByRole('main'), 'Vikram Rao, for Asha Rao (5th-A)');
  expect((await whereIs(gate.office, gate.pupil)).state).toBe('at-school');

  await press(guard, 'Back to the gate');

  const main = guard.getByRole('main');
  await press(guard, 'Going out');
  await holdUp(guard, ashas);
  await expectText(main, 'This child may leave only with a named adult');
  await gate.office.must('POST', `/students/${gate.pupil.id}/card`);
  await eventually(async () => {
    await press(guard, 'Back to the gate');
    await press(guard, 'Going out');
    await main.getByText('This card is not in use').waitFor({ timeout: 2000 });
  });
  await press(guard, 'Back to the gate');

  await guard.context().setOffline(true);
  await expectText(main, 'No signal: passes cannot be checked');
  await holdUp(guard, kirans);
  await press(guard, 'Coming in');
  await expectText(main, /Kiran Joshi.*Scanned in.*Not sent yet/s);
  await photoOf(guard, 'Kiran Joshi').waitFor();
  await press(guard, 'Back to the gate');
  await findAsha();
  await word(guard, 'Ask the office');
  await press(guard, 'Vikram Rao is at the gate');
  await press(guard, 'They took the child all the same');
  await press(guard, 'Yes, raise the alarm');
  await expectToast(guard, 'Nobody has been told yet');
  await guard.context().setOffline(false);
  await eventually(async () =>
    expect(await gate.office.issuesOf(gate.pupil)).toMatchObject([{ cause: 'gate' }]),
  );
  const kinds = async (pupil) => (await whereIs(gate.office, pupil)).items.map(({ kind }) => kind);
  await eventually(async () => expect(await kinds(kiran)).toEqual(['gate-in']));
  expect(await kinds(gate.pupil)).toEqual(['released']);
});
