import type { Account } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { storeMobile } from '../../accounts/identity/mobile.js';
import { barAccountOfNumber } from '../bars/save-bars.js';
import { endLinksOfMobile } from '../families/end-links.js';
import { followPhone } from '../families/follow-account.js';

/** Sets or removes the verified mobile of a locked account. What the old number proved ends. */
export async function changeMobile(tx: Tx, account: Account, mobile: string | null): Promise<void> {
  await followPhone(tx, account, mobile);
  await endLinksOfMobile(tx, account.id);
  await storeMobile(tx, account, mobile);
  if (mobile) await barAccountOfNumber(tx, account.id, mobile);
}
