import { TALK_SECONDS } from '#domain/messages/calls';
import { InboxMail } from '#platform/entities/messages';
import type { Platform } from '#platform/platform';
import { bookProvider } from '#core/messages/delivery/demo-inbox';
import { type Call, endCall, isCall, reportEnd } from '#core/operations/demo/providers/calls';
import { reportDelivered } from '#core/operations/demo/providers/messages';

const RETRY_SECONDS = 5;
const GIVE_UP_SECONDS = 600;

/** What a provider does unasked: it reports delivery, and ends a call that nobody takes or ends. */
export async function playProviders(platform: Platform, ids: string[]): Promise<void> {
  const { db, config, log } = platform;
  if (!config.privateInbox) return;
  const messages = await db.em.find(InboxMail, { id: ids }, { disableIdentityMap: true });
  try {
    await reportDelivered(platform, messages);
    for (const call of messages.filter(isCall)) await lookAtCall(platform, call);
  } catch (err) {
    // As when the API is restarting. A provider tries again for a while, and parks nothing.
    log.warn({ err }, 'pretend provider not heard');
    const recent = messages.filter((message) => ageOf(platform, message) < GIVE_UP_SECONDS);
    await bookProvider(
      db,
      recent.map(({ id }) => id),
      RETRY_SECONDS,
    );
  }
}

/** Its end may be reported twice, as by Twilio. */
async function lookAtCall(platform: Platform, call: Call): Promise<void> {
  if (call.state !== 'ringing' && call.state !== 'in-progress')
    return reportEnd(platform, call, call.state);
  if (await endCall(platform, call, 'no-answer')) return;
  const secondsLeft = call.call.timeout + TALK_SECONDS - ageOf(platform, call);
  if (secondsLeft > 0) await bookProvider(platform.db, [call.id], secondsLeft);
  else await endCall(platform, call, 'completed');
}

function ageOf({ db }: Platform, { receivedAt }: InboxMail): number {
  return (db.now.getTime() - receivedAt.getTime()) / 1000;
}
