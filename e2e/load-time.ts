// Times the register and the parent's Overview against a running demo. See docs/phones.md.
import { type BrowserContext, chromium } from 'playwright-core';
import { DEMO_ACCOUNTS } from '../libs/domain/operations/demo.ts';
import { openLine } from './support/line.ts';

const [server = 'http://localhost:3000', runs = '5'] = process.argv.slice(2);

const SPEEDS = {
  'Slow 4G': { kbitPerSecond: 1_600, roundTripMs: 150 },
  'One bar': { kbitPerSecond: 400, roundTripMs: 400 },
};
const CPU_SLOWDOWN = 4;

/** Each is ready when it shows what its reader came for. */
const SCREENS = [
  {
    name: 'Register',
    who: 'teacher',
    userType: 'school',
    path: '/school-dashboard/attendance',
    ready: 'ul[aria-label^="Register of"] li',
  },
  {
    name: 'Overview',
    who: 'parent',
    userType: 'parent',
    path: '/parent-dashboard/overview',
    ready: 'main section[aria-label="Today"], main article',
  },
] as const;

/** Gives the milliseconds from the start of navigation, and leaves the app cached. */
async function visit(context: BrowserContext, url: string, ready: string): Promise<number> {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(url, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    (it) => document.querySelector(it) && performance.now(),
    ready,
  );
  const ms = await shown.jsonValue();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForLoadState('networkidle');
  await page.close();
  return ms;
}

function summary(times: number[]): string {
  const seconds = times.toSorted((a, b) => a - b).map((ms) => (ms / 1_000).toFixed(1));
  return `${seconds[Math.floor(seconds.length / 2)]} s (${seconds[0]} to ${seconds.at(-1)})`;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
console.log('| Screen | Line | First visit | Repeat visit |\n| --- | --- | --- | --- |');
for (const { name, who, userType, path, ready } of SCREENS) {
  for (const [label, speed] of Object.entries(SPEEDS)) {
    const [first, repeat]: number[][] = [[], []];
    for (let run = 0; run < Number(runs); run++) {
      const line = await openLine(server, speed);
      const context = await browser.newContext({ viewport: { width: 360, height: 740 } });
      context.setDefaultTimeout(90_000);
      const data = { ...DEMO_ACCOUNTS[who], userType };
      await context.request.post(`${line.url}/api/v1/auth/login`, { data, failOnStatusCode: true });
      for (const times of [first, repeat]) {
        // Ends every open connection, so that each visit has to make its own.
        line.set('up');
        times.push(await visit(context, line.url + path, ready));
      }
      await context.close();
      line.close();
    }
    console.log(`| ${name} | ${label} | ${summary(first)} | ${summary(repeat)} |`);
  }
}
await browser.close();
