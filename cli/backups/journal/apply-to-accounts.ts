import { Account } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { due } from '#platform/upkeep';
import * as identity from '#core/accounts/identity/upkeep';
import { dropSignUp } from '#core/school/sign-up/drop-sign-up';
import { removeAccount } from '#core/accounts/identity/remove-account';
import { clearTyped } from '#core/school/account-changes/clear-typed';
import { endParentRole } from '#core/school/families/end-parent-role';
import { moveContacts } from '#core/school/families/follow-account';

/** Applies deletions, ended parents' roles, take-overs, suspensions, and changes of password, email and phone. */
export async function applyToAccounts(tx: Tx): Promise<void> {
  const gone = await tx.query(
    // A head's account goes only with the school.
    `select id from account, ${due('account')}
     where key = journal_key(id) and due.state is null and id not in (select account_id from staff where role = 'head')`,
    [],
  );
  for (const { id } of gone) await removeAccount(tx, id);

  const formerParents = await tx.query(
    `select id from account, ${due('parent_role')} where key = journal_key(id) and user_type = 'parent'`,
    [],
  );
  for (const { id } of formerParents) await endParentRole(tx, id);

  // The owner is not linked again here, since the office may have ended that link too.
  const takenOver = await tx.query(
    `select id from account, ${due('take_over')}
     where key = journal_key(id) and unproven is not null and email_confirmed_at is not null`,
    [],
  );
  for (const { id } of takenOver) await clearTyped(tx, await tx.em.findOneOrFail(Account, id));
  await tx.em.flush();
  tx.em.clear();

  for (const { id, newEmail, ...old } of await identity.vacateChangedEmails(tx)) {
    const holder = await tx.em.findOne(Account, { email: newEmail }, { refresh: true });
    // The address was free when this account took it, so its holder had gone by then.
    if (holder) await (holder.emailConfirmedAt ? removeAccount : dropSignUp)(tx, holder.id);
    await identity.setEmail(tx, id, newEmail);
    await moveContacts(tx, { id, email: newEmail }, old);
  }
  await identity.vacateChangedMobiles(tx);
  await identity.reapplyCredentials(tx);
  await identity.reapplySuspensions(tx);
}
