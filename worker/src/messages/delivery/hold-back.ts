import type { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';
import { optedIn } from '#core/messages/choices/opt-ins';
import { countPaid } from '#core/messages/delivery/caps';
import type { Attempt } from '#core/messages/delivery/record-attempt';

/** Why a paid message must not go now. If nothing holds it back, it has been counted. */
export async function holdBack(
  sql: Sql,
  delivery: Delivery,
  address: string,
): Promise<Omit<Attempt, 'delivery'> | null> {
  const { channel, content, expiresAt, fault } = delivery;
  if (expiresAt && expiresAt <= sql.now)
    return { state: 'failed', hindrance: 'expired', fault: fault ?? undefined };
  const needsOptIn = channel === 'whatsapp' && content.type !== 'phone-reply';
  if (needsOptIn && (await optedIn(sql, [address])).size === 0)
    return { state: 'withheld', hindrance: 'stopped' };
  return (await countPaid(sql, delivery)) ? null : { state: 'withheld', hindrance: 'cap' };
}
