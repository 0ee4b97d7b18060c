import type { BrowserContext, Page } from 'playwright-core';
import { eventually } from '#testing/wait';

const shown = new WeakMap<Page, string[]>();

/** A toast goes after four seconds, which on a busy machine may be before a test has looked. */
export async function recordToasts(context: BrowserContext) {
  context.on('console', (message) => {
    const page = message.page();
    if (page && message.text().startsWith('Toast: '))
      shown.set(page, [...(shown.get(page) ?? []), message.text()]);
  });
  await context.addInitScript(() => {
    const texts = new WeakMap();
    new MutationObserver(() => {
      for (const toast of document.querySelectorAll('[data-sonner-toast], [data-missing-toast]')) {
        if (texts.get(toast) !== toast.textContent) console.debug(`Toast: ${toast.textContent}`);
        texts.set(toast, toast.textContent);
      }
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
}

/** Waits until such a toast has been shown. Each toast meets one expectation at most. */
export function expectToast(page: Page, title: string, description = '') {
  return eventually(() => {
    const all = shown.get(page) ?? [];
    const index = all.findIndex((text) => text.includes(title) && text.includes(description));
    if (index < 0) throw new Error(`No toast says "${title}" "${description}":\n${all.join('\n')}`);
    all.splice(index, 1);
  });
}

/** Toasts cover the top of a phone's screen, as they would for a person. */
export async function dismissToasts(page: Page) {
  await page
    .locator('[data-sonner-toast][data-removed=false], [data-missing-toast]')
    .getByRole('button')
    .evaluateAll((buttons: HTMLElement[]) => buttons.forEach((button) => button.click()));
}
