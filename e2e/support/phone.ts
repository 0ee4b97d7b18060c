import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page, Response } from 'playwright-core';

/** Has this file's product serve a copy of the build, which `release` can then change. */
export function servedCopy() {
  const root = mkdtempSync(join(tmpdir(), 'haazir-web-'));
  cpSync(process.env.TEST_WEB_ROOT ?? 'dist/web', root, { recursive: true });
  process.env.TEST_WEB_ROOT = root;
  afterAll(() => rmSync(root, { recursive: true }));

  function rewrite(file: string, from: RegExp, to: string) {
    writeFileSync(join(root, file), readFileSync(join(root, file), 'utf8').replace(from, to));
    for (const ending of ['.br', '.gz']) rmSync(join(root, file + ending), { force: true });
  }
  return {
    /** As a build would: another page, under another revision in the service worker. */
    release(name: string) {
      rewrite('index.html', /<title>/, `<meta name="release" content="${name}" /><title>`);
      rewrite('sw.js', /(?<="revision":")\w+(?=","url":"index.html")/, name);
    },
  };
}

export async function countTaps(page: Page) {
  let taps = 0;
  await page.exposeFunction('noteTap', () => (taps += 1));
  await page.addInitScript(() => addEventListener('pointerdown', () => window.noteTap(), true));
  return () => taps;
}

/** Gives a function that weighs the JavaScript that the page has fetched, as it came over the line. */
export function watchWeight(page: Page, origin: string) {
  const scripts: Response[] = [];
  const elsewhere: string[] = [];
  page.on('request', (request) => {
    if (!request.url().startsWith(`${origin}/`)) elsewhere.push(request.url());
  });
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response);
  });
  return async () => {
    const all = await Promise.all(scripts.map((each) => each.allHeaders()));
    return {
      bytes: all.reduce((sum, each) => sum + Number(each['content-length']), 0),
      files: scripts.map((each) => each.url()),
      headers: [...new Set(all.map((it) => `${it['content-encoding']}; ${it['cache-control']}`))],
      elsewhere,
    };
  };
}

/** How many records the device holds of the school, its classes and their lists. */
export function keptLists(page: Page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('haazir');
        opening.onsuccess = () => {
          const counting = opening.result.transaction('kept').objectStore('kept').count();
          counting.onsuccess = () => resolve(counting.result);
          opening.result.close();
        };
      }),
  );
}
