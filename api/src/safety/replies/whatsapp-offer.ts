import type { Sql } from '#platform/sql';
import { standingsOf } from '#core/messages/choices/opt-ins';
import { provenAmong } from '#core/messages/choices/proven-numbers';
import { MOBILE } from '#core/messages/delivery/routes';

interface Bearer {
  /** Where the link was sent. */
  address: string | null;
  phone: string | null;
  accountId: string | null;
  hasUnticked: boolean | null;
}

/** The number for which whoever holds a reply link may agree to WhatsApp, if it has not been asked yet. */
export async function numberToOffer(sql: Sql, bearer: Bearer): Promise<string | null> {
  const number = [bearer.address, bearer.phone].find((each) => MOBILE.test(each ?? ''));
  if (!sql.paid.whatsapp || !number || bearer.hasUnticked) return null;
  if ((await provenAmong(sql, [{ number, accountId: bearer.accountId }])).size === 0) return null;
  const [standing] = await standingsOf(sql, [number]);
  return standing === 'not-asked' ? number : null;
}
