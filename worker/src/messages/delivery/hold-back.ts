import type { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';
import { optedIn } from '#core/messages/choices/opt-ins';
import { provenAmong } from '#core/messages/choices/proven-numbers';
import { countPaid } from '#core/messages/delivery/caps';
import type { Attempt } from '#core/messages/delivery/record-attempt';

/** Why a paid message must not go now. If nothing holds it back, it has been counted. */
export async function holdBack(
  sql: Sql,
  delivery: Delivery,
  address: string,
  queuedFor: string,
): Promise<Omit<Attempt, 'delivery'> | null> {
  const { channel, content, expiresAt, fault } = delivery;
  if (expiresAt && expiresAt <= sql.now)
    return { state: 'failed', hindrance: 'expired', fault: fault ?? undefined };
  const needsOptIn = channel === 'whatsapp' && content.type !== 'phone-reply';
  if (needsOptIn && !(await takesWhatsApp(sql, delivery, address, queuedFor)))
    return { state: 'withheld', hindrance: 'stopped' };
  return (await countPaid(sql, delivery)) ? null : { state: 'withheld', hindrance: 'cap' };
}

/** A message that has followed its reader to a new number needs that one to be proven theirs too. */
async function takesWhatsApp(
  sql: Sql,
  { accountId = null }: Delivery,
  number: string,
  queuedFor: string,
): Promise<boolean> {
  if ((await optedIn(sql, [number])).size === 0) return false;
  return number === queuedFor || (await provenAmong(sql, [{ number, accountId }])).size > 0;
}
