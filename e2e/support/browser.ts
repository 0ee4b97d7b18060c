import { existsSync } from 'node:fs';
import {
  type Browser,
  type BrowserContext,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import { eventually } from '#testing/wait';
import { recordToasts } from './toasts.js';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

const UNWANTED = [
  // Each window would load these parts of its toolbar in a process of their own.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'WebUIReloadButton'],
  ...['InitialWebUI', 'PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'],
  // Sound would have a process too, and each page load a new frame.
  ...['AudioServiceOutOfProcess', 'RenderDocument'],
  // This list replaces Playwright's own, so it repeats what matters of that one.
  ...['PaintHolding', 'HttpsUpgrades', 'MediaRouter', 'OptimizationHints', 'AimEnabled'],
  ...['NetworkTimeServiceQuerying', 'PreconnectToSearch', 'DestroyProfileOnBrowserClose'],
];

/** What Playwright enables, in a list that ours replaces. */
const PLAYWRIGHTS_OWN = ['CDPScreenshotNewSurface', 'SkipListAccountsWithoutGaiaCookies'];

/** An emulated GPU and the browser's own interface would cost more than the pages do. */
const LIGHT = [
  '--disable-gpu',
  '--disable-software-rasterizer',
  // Fewer processes, and so fewer messages between them.
  '--in-process-gpu',
  `--enable-features=NetworkServiceInProcess2,${PLAYWRIGHTS_OWN.join(',')}`,
  // A page is soon closed, so it need not be sparing with memory.
  '--js-flags=--no-flush-bytecode --min-semi-space-size=16',
  `--disable-features=${UNWANTED.join(',')}`,
];

/** Debian's headless shell takes about a quarter less processor time, but has no notifications. */
function chooseProgram(notifies: boolean) {
  const shell = `${process.env.CHROMIUM_PATH}-headless-shell`;
  return !notifies && existsSync(shell) ? shell : process.env.CHROMIUM_PATH;
}

/**
 * Gives each person a browser of their own, with its own cookies. A test fails if any of their
 * pages throws, breaks the content security policy, or ever scrolls sideways. With `installs`, the
 * app caches itself as it does on a phone.
 */
export function useBrowsers({ installs = false, notifies = false } = {}) {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults = new Set<string>();

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chooseProgram(notifies), args: LIGHT });
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    const found = [...faults];
    faults.clear();
    expect(found).toEqual([]);
  });
  afterAll(() => browser.close());

  return async function open(url: string, viewport = DESKTOP): Promise<Page> {
    // Far from the school, and on another date for half of its day.
    const context = await browser.newContext({
      viewport,
      timezoneId: 'America/Los_Angeles',
      reducedMotion: 'reduce',
    });
    contexts.push(context);
    context.setDefaultTimeout(30_000);
    context.on('weberror', (error) => faults.add(error.error().message));
    context.on('console', (message) => {
      if (/Content Security Policy|^Sideways/.test(message.text())) faults.add(message.text());
    });
    await context.addInitScript(watchForSidewaysScroll);
    await recordToasts(context);
    if (!installs) await context.addInitScript(holdBackServiceWorker);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** Caching the app is slow. A test that grants notifications needs the worker for its pushes. */
function holdBackServiceWorker() {
  if (window !== window.top) return;
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  const register = serviceWorker.register.bind(serviceWorker);
  serviceWorker.register = (...given) =>
    Notification.permission === 'granted' ? register(...given) : new Promise(() => undefined);
}

function watchForSidewaysScroll() {
  if (window !== window.top) return;
  function check() {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth || matchMedia('print').matches) return;
    // Until the app's typeface has come, the widths are those of whatever this machine has.
    if ([...document.fonts].some(({ status }) => ['loading', 'error'].includes(status))) return;
    const widest = [...document.querySelectorAll('body *')].find(
      (each) => each.getBoundingClientRect().right > clientWidth,
    );
    console.error(`Sideways scrolling on ${location.pathname}: ${widest?.outerHTML.slice(0, 300)}`);
  }
  new MutationObserver(check).observe(document, { childList: true, subtree: true });
  document.fonts.addEventListener('loadingdone', check);
}

/** Waits until the text is somewhere in that part of the page. */
export async function expectText(part: Locator, text: string | RegExp) {
  await part.waitFor();
  await eventually(async () => expect(await part.textContent({ timeout: 1_000 })).toMatch(text));
}

export function press(within: Page | Locator, name: string) {
  return within.getByRole('button', { name, exact: true }).click();
}

export function follow(within: Page | Locator, name: string) {
  return within.getByRole('link', { name, exact: true }).click();
}

/** Counts the page loads from now on. */
export function countLoads(...pages: Page[]) {
  let loads = 0;
  for (const page of pages) page.on('load', () => (loads += 1));
  return () => loads;
}
