import { Account } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { dropSignUp } from '#core/school/sign-up/drop-sign-up';
import { removeAccount } from '#core/accounts/identity/remove-account';
import { clearTyped } from '#core/school/account-changes/clear-typed';
import { moveContacts } from '#core/school/families/follow-account';
import { due } from './due.js';

const CHANGED =
  `${due('account')} where key = journal_key(a.id) and due.state is not null` as const;
/** A sign-up that the backup holds unconfirmed has to be confirmed again, as it was typed. */
const CONFIRMED = `${CHANGED} and a.email_confirmed_at is not null` as const;

/** Applies deletions, take-overs, suspensions, and changes of password, email and phone. */
export async function applyToAccounts(tx: Tx): Promise<void> {
  const gone = await tx.query(
    // A head's account goes only with the school.
    `select id from account, ${due('account')}
     where key = journal_key(id) and due.state is null and id not in (select account_id from staff where role = 'head')`,
    [],
  );
  for (const { id } of gone) await removeAccount(tx, id);

  // The owner is not linked again here, since the office may have ended that link too.
  const takenOver = await tx.query(
    `select id from account, ${due('take_over')}
     where key = journal_key(id) and unproven is not null and email_confirmed_at is not null`,
    [],
  );
  for (const { id } of takenOver) await clearTyped(tx, await tx.em.findOneOrFail(Account, id));
  await tx.em.flush();
  tx.em.clear();

  await changeEmails(tx);
  await tx.query(
    `update account a set password_hash = due.state ->> 'password_hash', phone = due.state ->> 'phone',
       unproven = due.state ->> 'unproven'
     from ${CONFIRMED}`,
    [],
  );
  await tx.query(
    `update account a set suspended_at = (due.state ->> 'suspended_at')::timestamptz from ${CHANGED}`,
    [],
  );
}

async function changeEmails(tx: Tx): Promise<void> {
  const moves = await tx.query(
    `select a.id, a.email, a.unproven, due.state ->> 'email' as "new_email!"
     from account a, ${CONFIRMED} and a.email <> due.state ->> 'email'`,
    [],
  );
  // One account may have moved to the address that another has left.
  await tx.query('update account set email = id::text where id = any($1)', [
    moves.map(({ id }) => id),
  ]);
  for (const { id, newEmail, ...old } of moves) {
    const holder = await tx.em.findOne(Account, { email: newEmail }, { refresh: true });
    // The address was free when this account took it, so its holder had gone by then.
    if (holder) await (holder.emailConfirmedAt ? removeAccount : dropSignUp)(tx, holder.id);
    await tx.query('update account set email = $2 where id = $1', [id, newEmail]);
    await moveContacts(tx, { id, email: newEmail }, old);
  }
}
