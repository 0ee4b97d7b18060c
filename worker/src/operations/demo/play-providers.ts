import { InboxMail } from '#platform/entities/messages';
import type { Platform } from '#platform/platform';
import { bookProvider } from '#core/messages/delivery/demo-inbox';
import { endCall, isCall } from '#core/operations/demo/providers/calls';
import { reportDelivered } from '#core/operations/demo/providers/messages';

/** A reader of captions is slower than a listener, so an answered call waits longer than Twilio's. */
const LONGEST_CALL_MS = 120_000;
const RETRY_SECONDS = 5;

/** What a provider does unasked: it reports delivery, and ends a call that nobody takes or ends. */
export async function playProviders(platform: Platform, ids: string[]): Promise<void> {
  const { db, config, log } = platform;
  if (!config.privateInbox) return;
  const messages = await db.em.find(InboxMail, { id: ids }, { disableIdentityMap: true });
  try {
    await reportDelivered(platform, messages);
    for (const call of messages.filter(isCall)) {
      if (await endCall(platform, call, 'no-answer')) continue;
      const leftMs = call.receivedAt.getTime() + LONGEST_CALL_MS - db.now.getTime();
      if (leftMs > 0) await bookProvider(db, [call.id], leftMs / 1000);
      else await endCall(platform, call, 'completed');
    }
  } catch (err) {
    // As when the API is restarting. A provider tries again, and parks nothing.
    log.warn({ err }, 'pretend provider not heard');
    await bookProvider(db, ids, RETRY_SECONDS);
  }
}
