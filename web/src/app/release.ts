import { createStore } from '../lib/store';

const CHECK_MS = 60 * 60_000;

/** Whether a newer release than this page's has been installed. */
export const outdatedStore = createStore(false);

const workers = 'serviceWorker' in navigator ? navigator.serviceWorker : undefined;

export function checkForRelease(): void {
  workers
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(() => undefined);
}

/** An app on the home screen may stay open for weeks, and so must ask. */
export function watchForReleases(): void {
  if (!workers) return;
  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    outdatedStore.set(controlled);
    controlled = true;
  });
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) checkForRelease();
  });
  setInterval(checkForRelease, CHECK_MS);
}

/** Has the service worker cache the app, with whatever this page has loaded so far. */
export async function installApp(): Promise<void> {
  if (!workers) return;
  try {
    await workers.register('/sw.js', { type: import.meta.env.DEV ? 'module' : 'classic' });
    const { active } = await workers.ready;
    active?.postMessage(performance.getEntriesByType('resource').map(({ name }) => name));
  } catch (error) {
    console.warn('Haazir will not open offline on this device', error);
  }
}
