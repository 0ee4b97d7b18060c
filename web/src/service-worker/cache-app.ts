import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/** Screens, fonts and Hindi, each from the time that this device first used it. */
const USED = 'used';

/** The API, files and the plain reply page are not screens of the app. */
const SERVERS_OWN = /^\/api\b|\.\w+$|^\/reply\/plain$/;

const isHindi = (url: string): boolean => url.includes('assets/hindi-');
const isAsset = ({ origin, pathname }: URL): boolean =>
  origin === self.location.origin && pathname.startsWith('/assets/');

/** An asset is named after its content, so a copy is never out of date. */
async function fetchOnce(url: string): Promise<Response> {
  const held = await caches.match(url, { ignoreVary: true });
  if (held) return held;
  const response = await fetch(url);
  if (response.ok) {
    const copy = response.clone();
    // A phone with no room left still gets its screen.
    await caches
      .open(USED)
      .then((cache) => cache.put(url, copy))
      .catch(() => undefined);
  }
  return response;
}

/** A release is not installed on a phone that reads Hindi until its Hindi is there too. */
async function renewHindi(urls: string[]): Promise<void> {
  const cache = await caches.open(USED);
  if ((await cache.keys()).some(({ url }) => isHindi(url))) await cache.addAll(urls);
}

async function dropOldScreens(hindi: string[]): Promise<void> {
  const cache = await caches.open(USED);
  for (const request of await cache.keys()) {
    const lasts = ['.woff2', ...hindi].some((ending) => request.url.endsWith(ending));
    if (!lasts) await cache.delete(request);
  }
}

/** The app opens from the cache without asking the network, which on one bar may never answer. */
export function cacheApp(): void {
  const files = self.__WB_MANIFEST as PrecacheEntry[];
  const hindi = files.map(({ url }) => url).filter(isHindi);
  precacheAndRoute(files.filter(({ url }) => !isHindi(url)));
  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && !SERVERS_OWN.test(url.pathname),
    createHandlerBoundToURL('index.html'),
  );
  registerRoute(
    ({ url }) => isAsset(url),
    ({ url }) => fetchOnce(url.href),
  );

  self.addEventListener('install', (event) => event.waitUntil(renewHindi(hindi)));
  self.addEventListener('activate', (event) => event.waitUntil(dropOldScreens(hindi)));
  // A page lists what it fetched before this worker ran, which the browser's own cache still has.
  self.addEventListener('message', (event) => {
    const urls = (event.data as string[]).filter((url) => isAsset(new URL(url)));
    event.waitUntil(Promise.allSettled(urls.map(fetchOnce)));
  });
}
