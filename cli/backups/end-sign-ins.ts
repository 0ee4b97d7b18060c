import type { Runner } from '#platform/upkeep';
import { dropPendingEmails } from '#core/accounts/identity/upkeep';
import { addNextSignIns, endEverySignIn } from '#core/accounts/sign-in/upkeep';
import { movePushesToNextSignIns } from '#core/messages/choices/upkeep';
import { dropEveryCode, dropEveryToken } from '#core/messages/tokens/upkeep';
import { dropEveryInvitation } from '#core/school/invitations/upkeep';
import { REFRESH_LIFE_SECONDS } from '#core/accounts/sign-in/end-sign-ins';

/**
 * Ends every sign-in and mailed link, since any of them may have been ended after the backup. An
 * invitation goes with its link, so that the school sees that it must be sent again.
 *
 * A device that takes pushes must go on getting alerts, so with `keepPush` its subscription moves to
 * a new sign-in that has already lapsed. That needs the journal, which says which devices signed out
 * after the backup.
 */
export async function endSignInsAndLinks(sql: Runner, now: Date, keepPush: boolean): Promise<void> {
  if (keepPush) {
    await addNextSignIns(sql, new Date(now.getTime() - REFRESH_LIFE_SECONDS * 1000));
    await movePushesToNextSignIns(sql);
  }
  await endEverySignIn(sql, keepPush);
  await dropEveryToken(sql);
  await dropEveryCode(sql);
  await dropEveryInvitation(sql);
  await dropPendingEmails(sql);
}
