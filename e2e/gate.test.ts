import { givePhoto, schoolWithGate } from '#testing/gate';
import { whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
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

test('a pass goes from request to release, which takes one tap after the code', async () => {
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
  const code = await parent.getByText(/^\d{3}\s\d{3}$/).textContent();

  const guard = await signedIn('School', gate.guard);
  await guard.getByLabel('Pass code').waitFor();
  const refused = [];
  guard.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()));
  const taps = await countTaps(guard);
  await guard.goto(`${app.url}/school-dashboard/roster`);
  await guard.getByLabel('Pass code').fill(code);
  await word(guard, 'Release');
  await photoOf(guard, 'Asha Rao').waitFor();
  await photoOf(guard, 'Meena Iyer').waitFor();
  await press(guard, 'Release to Meena Iyer');
  await expectText(guard.getByRole('region', { name: 'Released today' }), 'With Meena Iyer');
  expect([taps(), refused]).toEqual([1, []]);

  await expectText(parent.getByRole('main'), 'Used at');
  await expectText(office.getByRole('region', { name: 'Released today' }), 'Asha Rao');
});

test('a barred adult is stopped and the head is paged, and the photo stays with no signal', async () => {
  const gate = await schoolWithGate(app);
  await givePhoto(gate.office, `/bars/${(await gate.bar()).id}`, 'gray');
  const head = await signedIn('School', gate.school.head);
  const guard = await signedIn('School', gate.guard);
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

  await guard.context().setOffline(true);
  await expectText(guard.getByRole('main'), 'No signal: passes cannot be checked');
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
});
