import { t } from '#domain/language';

export type Obstacle = 'insecure' | 'iphone' | 'unsupported' | 'blocked';

/** A browser that cannot reach its push service may never say so. */
const PATIENCE_MS = 15_000;

function isIphoneTab(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac.
  const isIos =
    /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
  return isIos && !window.matchMedia('(display-mode: standalone)').matches;
}

export function obstacle(): Obstacle | null {
  if (!window.isSecureContext) return 'insecure';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return isIphoneTab() ? 'iphone' : 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : null;
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

async function subscribeWith(key: Uint8Array<ArrayBuffer>, afresh: boolean): Promise<Subscription> {
  await navigator.serviceWorker.register('/sw.js', {
    type: import.meta.env.DEV ? 'module' : 'classic',
  });
  const { pushManager } = await navigator.serviceWorker.ready;
  // A browser refuses a second key, and the server's changes if its database is replaced.
  const held = await pushManager.getSubscription();
  const heldKey = held?.options.applicationServerKey;
  if (afresh || (heldKey && new Uint8Array(heldKey).join() !== key.join()))
    await held?.unsubscribe();

  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { p256dh = '', auth = '' } = made.toJSON().keys ?? {};
  return { endpoint: made.endpoint, keys: { p256dh, auth } };
}

/** `afresh` drops the subscription that the browser holds, which its service may have forgotten. */
export function subscribe(pushKey: string, afresh: boolean): Promise<Subscription> {
  return new Promise((resolve, reject) => {
    const fail = (why: string): void => reject(new Error(why));
    const timer = setTimeout(
      () => fail(t("This browser's push service did not answer. Check your connection.")),
      PATIENCE_MS,
    );
    void subscribeWith(bytesOf(pushKey), afresh)
      .then(resolve, () =>
        fail(t('This browser could not set it up. Private windows and some browsers refuse push.')),
      )
      .finally(() => clearTimeout(timer));
  });
}
