import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const source = readFileSync(new URL('old-browser.js', import.meta.url), 'utf8');
const hash = createHash('sha256').update(source).digest('hex').slice(0, 8);

export const OLD_BROWSER_FILE = `assets/old-browser-${hash}.js`;

/** Adds that script as it is written. Bundling would make it a module, which old browsers skip. */
export const oldBrowserCheck: Plugin = {
  name: 'old-browser-check',
  apply: 'build',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: OLD_BROWSER_FILE, source });
  },
  transformIndexHtml: {
    order: 'post',
    handler: (html) =>
      html.replace('</title>', `</title>\n    <script defer src="/${OLD_BROWSER_FILE}"></script>`),
  },
};
