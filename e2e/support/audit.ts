import { readFileSync } from 'node:fs';
import type { Page, Request } from 'playwright-core';
import { eventually } from '#testing/wait';

/**
 * WCAG's width for reflow, and the height of a whole screen: axe counts a control that is passing
 * under the sticky save bar, or a parent's tabs, as too small a target.
 */
export const NARROW = { width: 320, height: 4800 };

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Goes from screen to screen without a reload, and gives what is wrong with each. */
export async function auditor(page: Page) {
  const waiting = new Set<Request>();
  page.on('request', (request) => request.url().includes('/socket.io/') || waiting.add(request));
  page.on('requestfinished', (request) => waiting.delete(request));
  page.on('requestfailed', (request) => waiting.delete(request));
  await page.locator('h1').waitFor();
  await page.evaluate(AXE);

  return async function audit(address: string): Promise<string[]> {
    const moved = await page.evaluate(go, address);
    await eventually(async () => {
      expect({ address, drawn: await page.evaluate(isDrawn), waiting: waiting.size }).toEqual({
        address,
        drawn: true,
        waiting: 0,
      });
    });
    expect(new URL(page.url()).pathname).toBe(address.split('?')[0]);
    if (moved) {
      await eventually(async () => {
        const focused = await page.locator('main :focus').count();
        expect({ address, focused }).toEqual({ address, focused: 1 });
      });
    }
    return (await page.evaluate(faults, TAGS)).map((fault) => `${address}: ${fault}`);
  };
}

function go(address: string) {
  // The last screen stays up while the next one loads.
  const leaving = new URL(address, location.href).pathname !== location.pathname;
  document.querySelector('h1')?.toggleAttribute('data-left', leaving);
  history.pushState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
  return leaving;
}

async function isDrawn() {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await document.fonts.ready;
  const loading = document.querySelector('[data-left], [role=status][aria-label=Loading]');
  return !loading && document.querySelector('h1') !== null;
}

async function faults(tags: string[]) {
  const { violations } = await window.axe.run({ runOnly: tags, resultTypes: ['violations'] });
  const found = violations.map(
    ({ id, nodes }) => `${id} (${nodes.length}) ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push(`is ${scrollWidth} px wide`);
  if (!/\S.*Haazir|Haazir.*\S/.test(document.title)) found.push('has no title of its own');
  return found;
}
