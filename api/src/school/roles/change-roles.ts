import type { Parsed } from '#contracts/routes';
import { Staff } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { becomeParent, lockAccount } from '#core/accounts/identity/account';
import { removeAccount } from '#core/accounts/identity/remove-account';
import { endParentRole } from '#core/school/families/end-parent-role';
import { refuseDemoAccount } from '../../accounts/own-account/own-account.js';
import { requireReauthentication } from '../../accounts/sign-in/reauthentication.js';
import { schoolsOf } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';
import { refuseFutureYear } from '../settings/change-school.js';
import { welcomeSchool } from '../settings/welcome-school.js';
import { foundSchool } from '../sign-up/sign-up.js';
import { refuseUnprovenHead } from '../sign-up/unproven-head.js';

/** A sign-up that a stranger may have made keeps its one role, so that its owner can undo it whole. */
export async function refuseMoreRoles(tx: Tx, accountId: string): Promise<void> {
  await refuseDemoAccount(tx, accountId);
  await refuseUnprovenHead(tx, accountId);
}

/** The role shows nothing until a child is linked, which takes what it takes for any parent. */
export async function addParentRole(tx: Tx, { accountId }: Caller): Promise<void> {
  await refuseMoreRoles(tx, accountId);
  becomeParent(await lockAccount(tx, accountId));
}

/** As a sign-up whose address is already confirmed. Gives the school's id. */
export async function addOwnSchool(
  tx: Tx,
  { accountId }: Caller,
  details: Parsed<'POST /account/schools', 'body'>,
  demoMode: boolean,
): Promise<string> {
  await refuseMoreRoles(tx, accountId);
  refuseFutureYear(tx, details.estdYear);
  const head = await lockAccount(tx, accountId);
  const schoolId = await foundSchool(tx, accountId, details, demoMode);
  await welcomeSchool(tx, head, schoolId);
  return schoolId;
}

/** Only a school can take someone off its staff, so such an account stays. Says whether it did. */
export async function leaveAsParent(tx: Tx, caller: Caller): Promise<{ stays: boolean }> {
  const { accountId } = caller;
  await refuseDemoAccount(tx, accountId);
  await requireReauthentication(tx, caller);
  await lockAccount(tx, accountId);
  const stays = (await tx.em.count(Staff, { accountId })) > 0;
  await (stays ? endParentRole : removeAccount)(tx, accountId);
  for (const schoolId of schoolsOf(caller))
    announce(tx, schoolId, { stale: [{ key: 'links', accountId }] });
  return { stays };
}
