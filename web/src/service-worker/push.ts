declare const self: ServiceWorkerGlobalScope;

interface Push {
  title: string;
  body: string;
  url: string;
  tag: string;
  urgent: boolean;
}

const ALARM = [500, 200, 500, 200, 1_000];

/** Browsers end a subscription whose pushes show nothing, so even an unreadable one is shown. */
function read(data: PushMessageData | null): Partial<Push> {
  try {
    return (data?.json() as Partial<Push> | null) ?? {};
  } catch {
    return {};
  }
}

function show({
  title = 'Haazir',
  body = 'Open Haazir to see what is new.',
  url = '/',
  tag,
  urgent = false,
}: Partial<Push>): Promise<void> {
  // TypeScript leaves out the options that only some browsers have.
  const options: NotificationOptions & { renotify: boolean; vibrate?: number[] } = {
    body,
    tag,
    data: url,
    icon: '/icon-192.png',
    badge: '/badge-96.png',
    renotify: Boolean(tag),
    requireInteraction: urgent,
    ...(urgent && { vibrate: ALARM }),
  };
  return self.registration.showNotification(title, options);
}

/** A window on another page is left as it is, since it may hold a half-taken register. */
async function visit(path: string): Promise<void> {
  const { origin } = self.location;
  const asked = new URL(path, origin);
  const url = asked.origin === origin ? asked.href : origin;
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const there = windows.find((each) => each.url === url);
  await (there ? there.focus() : self.clients.openWindow(url));
}

export function showPushes(): void {
  self.addEventListener('push', (event) => event.waitUntil(show(read(event.data))));
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(visit(String(event.notification.data)));
  });
}
