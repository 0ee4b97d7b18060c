import type { Page } from 'playwright-core';
import { addBus } from '#testing/buses';
import { givePhoto } from '#testing/gate';
import { newestCode } from '#testing/mobile';
import { createSchool, newPhone } from '#testing/school';
import { at, whereIs } from '#testing/sightings';
import { useApp } from '#testing/use-app';
import { eventually } from '#testing/wait';
import { expectText, PHONE, press, useBrowsers } from './support/browser.js';
import { openLine } from './support/line.js';
import { keptLists } from './support/phone.js';

const NOT_SENT = 'Not sent yet: nobody has been alerted';

const open = useBrowsers({ installs: true });
const app = useApp();
let line: Awaited<ReturnType<typeof openLine>>;
beforeEach(async () => (line = await openLine(app.url)));
afterEach(() => line.close());

/** A child's line, or any other button whose name begins so. */
const button = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name}`) });

test('a run with no signal cannot end with a child aboard, and staff and then her family are told', async () => {
  app.clock.set(at('07:15'));
  const school = await createSchool(app);
  const { head } = school;
  const { pupil: asha, parent } = await school.addFamily({ name: 'Asha Rao' });
  const [ravi, tara, guest] = await Promise.all(
    ['Ravi Iyer', 'Tara Das', 'Uma Nair'].map((name) => school.addPupil({ name })),
  );
  await givePhoto(head, `/students/${asha.id}`, 'teal');
  const bus = await addBus(school, { name: 'Bus 4', studentIds: [asha.id, ravi.id, tara.id] });
  const phone = newPhone();
  await head.must('POST', '/staff-invitations', { name: 'Sunita', role: 'attendant', phone });

  const page = await open(`${line.url}/login/mobile?as=school`, PHONE);
  await page.getByLabel('Mobile number').fill(phone);
  await press(page, 'Send me a code');
  await page.getByLabel('Six-digit code').waitFor();
  await page.getByLabel('Six-digit code').fill(await newestCode(app, phone));
  await page.getByText('You have no bus').waitFor();
  const { items: staff } = await head.must('GET', '/staff');
  const crewIds = staff.filter(({ role }) => role === 'attendant').map(({ id }) => id);
  await head.must('PATCH', `/buses/${bus.id}`, { crewIds });
  await page.getByRole('heading', { name: 'Bus 4' }).waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // The bus's list, and the school's directory.
  await eventually(async () => expect(await keptLists(page)).toBe(2));

  line.set('cut');
  await page.goto(`${line.url}/open`);
  await button(page, 'To school').click();
  await button(page, 'Asha Rao').dblclick();
  await button(page, 'Ravi Iyer').click();
  await button(page, 'Tara Das').click();
  await press(page, 'Add a child');
  await page.getByLabel('Name', { exact: true }).fill('uma');
  await button(page, 'Uma Nair').click();
  await button(page, 'Tara Das').click();
  await press(page, 'Undo: ticked by mistake');
  await page.getByText('3 on the bus').waitFor();
  await press(page, 'Reached school');
  await page.reload();
  await button(page, 'Ravi Iyer').click();
  await button(page, 'Uma Nair').click();
  await page.getByText('1 on the bus').waitFor();
  await press(page, 'End the run');
  const refusal = page.getByRole('dialog', { name: '1 child is still on the bus' });
  await expectText(refusal, /Asha Rao.*This is waiting for a signal/);
  await refusal.locator('img').waitFor();
  await press(refusal, 'Close');
  await button(page, NOT_SENT).waitFor();
  expect((await whereIs(head, asha)).state).toBe('not-arrived');

  line.set('up');
  await page.getByText('All sent').waitFor();
  const states = await Promise.all([asha, ravi, tara, guest].map((it) => whereIs(head, it)));
  expect(states.map(({ state }) => state)).toEqual([
    'on-bus',
    'at-school',
    'not-arrived',
    'at-school',
  ]);
  // The phone's clock is months from the server's.
  expect(states[0].items).toMatchObject([
    { kind: 'boarded', at: expect.stringMatching(/^2026-07-22T01:4/) },
  ]);
  expect((await app.mailTo(head.email, /Bus 4/)).text).toContain('Asha Rao');
  await app.settled();
  expect(await app.mails(parent.email)).toEqual([]);
  app.clock.advance(15 * 60);
  await app.mailTo(parent.email, /Missing/);

  await page.getByText('Being searched for').waitFor();
  await button(page, 'Asha Rao').click();
  await press(page, 'Yes, Asha Rao is here');
  await app.mailTo(parent.email, /^All clear/);
  await press(page, 'End the run');
  await press(page, 'I have walked to the back. The bus is empty');
  await eventually(async () => {
    const { items } = await head.must('GET', `/bus-lists?busId=${bus.id}`);
    expect(items[0].runs).toMatchObject([{ endedBy: 'Sunita' }]);
  });
});
