import type { Page } from 'playwright-core';
import { type App, startApp } from '#testing/app';
import { startProviders } from '#testing/providers';
import { createSchool, newPhone } from '#testing/school';
import { eventually } from '#testing/wait';
import { signIn } from './support/accounts.js';
import { expectText, follow, PHONE, press, useBrowsers } from './support/browser.js';
import { goToTab, issueOf, registerLines, todaysAnswer } from './support/dashboards.js';
import { subscribeAs } from './support/push.js';
import { pushLine } from './support/service-worker.js';
import { dismissToasts } from './support/toasts.js';

const open = useBrowsers({ notifies: true });
let providers: Awaited<ReturnType<typeof startProviders>>;
let app: App;

beforeAll(async () => {
  providers = await startProviders();
  app = await startApp({ env: { PUSH_EXTRA_ORIGIN: providers.env.PUSH_EXTRA_ORIGIN } });
});
afterAll(async () => {
  await app.stop();
  await providers.stop();
});

const firstAsk = (page: Page) => page.getByRole('complementary', { name: 'Set up alerts' });
const results = (page: Page) => page.getByRole('list', { name: 'Test results' });

async function newFamily() {
  const school = await createSchool(app);
  const { pupil, parent } = await school.addFamily();
  const page = await open(`${app.url}/login`, PHONE);
  const settings = () => parent.must('GET', '/account/alerts');
  return { school, pupil, parent, page, settings };
}

test('a parent is asked once, sends a test, chooses channels, and finds an alert under the bell', async () => {
  const { school, pupil, parent, page, settings } = await newFamily();
  await signIn(page, 'Parent', parent.email);
  await expectText(todaysAnswer(page), 'The register is not taken yet');
  await press(firstAsk(page), 'Set up');
  await press(page, 'Send me a test alert');
  await expectText(results(page), /On its way.*SMS.*On its way.*No device.*Not sent/);
  await app.mailTo(parent.email, /test/i);

  const phone = newPhone();
  await page.getByLabel('Mobile number').fill('98765');
  await press(page, 'Save number');
  await expectText(firstAsk(page).locator('form'), /must be.*10 digits/i);
  await page.getByLabel('Mobile number').fill('1123456789');
  await press(page, 'Save number');
  await expectText(firstAsk(page).locator('form'), 'not a mobile number');
  await page.getByLabel('Mobile number').fill(phone);
  await press(page, 'Save number');
  await page.getByText('Mobile number saved').waitFor();
  await press(page, 'Send me a test alert');
  await expectText(results(page), new RegExp(`SMS To .*${phone}.* On its way`));
  await press(page, 'Done');
  await eventually(async () => expect(await settings()).toMatchObject({ asked: true, phone }));

  await dismissToasts(page);
  await page.getByRole('button', { name: 'account menu' }).click();
  await follow(page, 'Alerts');
  await expectText(page.getByRole('main'), 'Missing-child alerts cannot be switched off');
  await page.getByRole('checkbox', { name: /^SMS/ }).uncheck();
  await expectText(page.getByRole('main'), 'Off: SMS');
  await page.getByRole('checkbox', { name: 'Arrival notice' }).check();
  await eventually(async () =>
    expect(await settings()).toMatchObject({ mail: true, sms: false, arrival: true }),
  );

  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  await page.getByRole('button', { name: 'Notifications, 1 unread' }).waitFor();
  await dismissToasts(page);
  await press(page, 'Notifications, 1 unread');
  await page.getByRole('dialog').getByRole('link', { name: pupil.name }).click();
  await expectText(issueOf(page, pupil.name), 'Missing for');
  await eventually(async () => expect((await parent.must('GET', '/notifications')).unread).toBe(0));
  await page.getByRole('button', { name: 'Notifications', exact: true }).waitFor();

  await page.goto(`${app.url}/demo/inbox?to=${parent.email}`);
  await page.getByRole('button', { name: /^SMS/ }).click();
  const [reply] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('article').filter({ hasText: 'is not in class' }).getByRole('link').click(),
  ]);
  await reply.getByRole('button', { name: `I know where ${pupil.name} is` }).waitFor();
});

test('the card keeps off the register, and away while a child is missing', async () => {
  const { school, pupil, parent, page } = await newFamily();
  await signIn(page, 'School', school.head.email);
  await firstAsk(page).waitFor();
  await goToTab(page, 'Attendance');
  await registerLines(page).waitFor();
  expect(await firstAsk(page).count()).toBe(0);

  await goToTab(page, 'Monitoring');
  await firstAsk(page).waitFor();
  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  await firstAsk(page).waitFor({ state: 'detached' });
});

test('push outlives a sign-out, and the service worker shows it with the portal closed', async () => {
  const { school, pupil, parent, page, settings } = await newFamily();
  const device = providers.newDevice();
  await subscribeAs(page, device.subscription);
  await signIn(page, 'Parent', parent.email);
  await press(firstAsk(page), 'Set up');
  await press(page, 'Turn on push');
  await page.getByText('Push is on for this device').waitFor();

  await press(page, 'Logout');
  await eventually(async () => expect((await settings()).devices).toBe(0));
  await signIn(page, 'Parent', parent.email);
  await eventually(async () => expect((await settings()).devices).toBe(1));

  const [worker] = page.context().serviceWorkers();
  const push = await pushLine(page, app.url);
  // Chromium drops a notification that it is asked about while it is still putting it up.
  async function deliver(data: string) {
    await worker.evaluate(() => {
      const { registration, ServiceWorkerRegistration } = self;
      const { showNotification } = ServiceWorkerRegistration.prototype;
      self.isUp = false;
      registration.showNotification = (...given) =>
        showNotification.apply(registration, given).then(() => (self.isUp = true));
    });
    await push(data);
    await eventually(async () => expect(await worker.evaluate(() => self.isUp)).toBe(true));
  }
  await page.goto('about:blank');
  const expectShown = (...expected: object[]) =>
    eventually(async () => {
      const shown = await worker.evaluate(async () =>
        (await self.registration.getNotifications()).map(
          ({ title, body, data, renotify, requireInteraction, vibrate }) => ({
            ...{ title, body, data, renotify, requireInteraction },
            vibrates: vibrate.length > 0,
          }),
        ),
      );
      expect(shown).toMatchObject(expected);
    });

  await parent.mark(pupil, 'present');
  await school.head.mark(pupil, 'absent');
  await eventually(() => expect(device.received()).toHaveLength(1));
  const [{ headers, ...alert }] = device.received();
  expect(alert.title).toContain(pupil.name);
  await deliver(JSON.stringify(alert));
  const { title, body, url } = alert;
  await expectShown({ title, body, data: url, requireInteraction: true, vibrates: true });

  await deliver(JSON.stringify({ ...alert, title: 'All clear', urgent: false }));
  await expectShown({ title: 'All clear', renotify: true, requireInteraction: false });

  // Only a real tap may open a window, so the worker's wish for one is caught instead.
  const opened = await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    return new Promise((resolve) => {
      self.clients.openWindow = async (address) => resolve(address);
      self.dispatchEvent(new NotificationEvent('notificationclick', { notification }));
    });
  });
  expect(opened).toBe(app.url + url);
  await expectShown();

  await deliver('not JSON');
  await expectShown({ title: 'Haazir', data: '/' });

  // The browser goes on offering a subscription that its service has dropped.
  providers.script.set(device.path, [[410]]);
  await page.goto(`${app.url}/account/alerts`);
  await page.getByText('Push is on for this device').waitFor();
  await parent.must('POST', '/account/test-alert');
  await app.settled();
  await page.reload();
  await page.getByText('Push has stopped on this device').waitFor();
  await press(page, 'Turn on push');
  await page.getByText('Push is on for this device').waitFor();
  expect((await settings()).devices).toBe(1);
});

test('a channel that cannot work says why', async () => {
  const { parent, page } = await newFamily();
  await page.context().grantPermissions(['notifications']);
  await signIn(page, 'Parent', parent.email);
  await page.route('**/account/alerts', async (route) => {
    if (route.request().isNavigationRequest()) return route.continue();
    const json = await (await route.fetch()).json();
    return route.fulfill({ json: { ...json, smsIsOn: false, whatsappIsOn: false } });
  });
  await page.clock.install();
  await page.goto(`${app.url}/account/alerts`);
  const channels = page.getByRole('region', { name: 'Channels' });
  await expectText(channels, 'SMS Not set up on this service Off');
  await expectText(channels, 'WhatsApp Not set up on this service Off');
  expect(await channels.getByRole('checkbox').count()).toBe(2);
  await page.unrouteAll({ behavior: 'wait' });
  const push = page.getByRole('region', { name: 'Push on this device' });

  await page.evaluate(() => {
    PushManager.prototype.subscribe = () => Promise.reject(new DOMException('', 'AbortError'));
  });
  await press(push, 'Turn on push');
  await expectText(push, /Push is not on.*could not set it up/);

  await page.evaluate(() => {
    PushManager.prototype.subscribe = () => new Promise(() => (window.isHanging = true));
  });
  await press(push, 'Turn on push');
  await eventually(async () => expect(await page.evaluate(() => window.isHanging)).toBe(true));
  await page.clock.fastForward(15_000);
  await expectText(push, /Push is not on.*did not answer/);

  for (const [script, words] of [
    ["Object.defineProperty(Notification, 'permission', { value: 'denied' })", 'are blocked'],
    ['delete window.PushManager', 'cannot take push'],
    ["Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' })", 'Home Screen'],
    ["Object.defineProperty(window, 'isSecureContext', { value: false })", 'secure address'],
  ]) {
    await page.addInitScript(script);
    await page.reload();
    await expectText(push, words);
  }
});
