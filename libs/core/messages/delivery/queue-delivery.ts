import { type Channel, isTextChannel } from '#domain/messages/channels';
import type { Notice } from '#domain/messages/notices';
import { templateOf } from '#domain/messages/templates/templates';
import type { Delivery } from '#platform/entities/messages';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { wordingOf } from '../letters/write-letter.js';

type Queued = Pick<Delivery, 'id' | 'channel' | 'content'> &
  Partial<Pick<Delivery, 'schoolId' | 'side' | 'isBulk'>>;

/** Books the job that sends a stored delivery. */
export function queueDelivery(tx: Tx, delivery: Queued): void {
  const { id: deliveryId, schoolId = null, side, content } = delivery;
  enqueue(tx, schoolId, jobFor(delivery), { deliveryId, lane: laneFor(side, content) });
}

function jobFor({ channel, content, isBulk }: Queued) {
  if (channel === 'voice') return 'alert-voice';
  if (isTextChannel(channel)) return `${isBulk ? 'bulk' : 'alert'}-${channel}` as const;
  if (isBulk) return 'bulk-message';
  return wordingOf(content.type).job === 'account-mail'
    ? 'account-mail'
    : (`alert-${channel}` as const);
}

/** Neither staff nor a missing child's family wait behind a thousand other messages of their school. */
function laneFor(side: Queued['side'], notice: Notice): 'staff' | 'missing' | undefined {
  if (side === 'school') return 'staff';
  return notice.type === 'alert' && notice.kind === 'missing' ? 'missing' : undefined;
}

/** When a message that is made now becomes too stale to send. */
export function expiryOf({ now }: Tx, channel: Channel, notice: Notice): Date | null {
  const template = isTextChannel(channel) && templateOf(notice, channel);
  return template ? new Date(now.getTime() + template.lifeSeconds * 1000) : null;
}
