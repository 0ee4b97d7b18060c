import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/** Screens, fonts and languages, each from the time that this device first used it. */
const USED = 'used';

/** The API, files and the plain reply page are not screens of the app. */
const SERVERS_OWN = /^\/api\b|\.\w+$|^\/reply\/plain$/;

/** Names what only some phones need with no signal: a language, their library, or the QR decoder. */
const extraOf = (url: string): string | undefined =>
  /assets\/(language-(?:[a-z]{2,3}|engine)|camera)-/.exec(url)?.[1];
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

/** A release is not installed until the extras that this phone has used are there too. */
async function renewExtras(urls: string[]): Promise<void> {
  const cache = await caches.open(USED);
  const used = (await cache.keys()).map(({ url }) => extraOf(url));
  await cache.addAll(urls.filter((url) => used.includes(extraOf(url))));
}

async function dropOldScreens(extras: string[]): Promise<void> {
  const cache = await caches.open(USED);
  for (const request of await cache.keys()) {
    const lasts = ['.woff2', ...extras].some((ending) => request.url.endsWith(ending));
    if (!lasts) await cache.delete(request);
  }
}

/** The app opens from the cache without asking the network, which on one bar may never answer. */
export function cacheApp(): void {
  const files = self.__WB_MANIFEST as PrecacheEntry[];
  const extras = files.map(({ url }) => url).filter(extraOf);
  precacheAndRoute(files.filter(({ url }) => !extraOf(url)));
  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && !SERVERS_OWN.test(url.pathname),
    createHandlerBoundToURL('index.html'),
  );
  registerRoute(
    ({ url }) => isAsset(url),
    ({ url }) => fetchOnce(url.href),
  );

  self.addEventListener('install', (event) => event.waitUntil(renewExtras(extras)));
  self.addEventListener('activate', (event) => event.waitUntil(dropOldScreens(extras)));
  // A page lists what it fetched before this worker ran, which the browser's own cache still has.
  self.addEventListener('message', (event) => {
    const urls = (event.data as string[]).filter((url) => isAsset(new URL(url)));
    event.waitUntil(Promise.allSettled(urls.map(fetchOnce)));
  });
}
