import type { Page } from 'playwright-core';

/** Collects, from now on, the requests that the API refuses as not this person's to make. */
export function watchRefusals(page: Page): string[] {
  const refused: string[] = [];
  page.on('response', (response) => {
    if ([403, 404].includes(response.status())) refused.push(response.url());
  });
  return refused;
}
