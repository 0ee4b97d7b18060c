import type { Subscription } from '#contracts/messages/choices';
import { t } from '#domain/language';
import type { Mailing } from '#domain/messages/mailings';
import { mailingOf } from '#core/messages/letters/write-letter';
import type { Config } from '#platform/config';
import { Account } from '#platform/entities/accounts';
import { Delivery } from '#platform/entities/messages';
import type { Sql, Tx } from '#platform/sql';
import { saveTicks } from '#core/accounts/identity/account';
import { deliveryOfToken } from '#core/messages/choices/unsubscribe-token';
import {
  resumeMailings,
  stopMailing,
  stoppedMailings,
} from '#core/messages/choices/unsubscriptions';
import { fieldProblem } from '../../http/problem.js';

export async function viewByLink(sql: Sql, config: Config, token: string): Promise<Subscription> {
  const { address, mailing, account } = await findMail(sql, config, token);
  const isUnticked = mailing !== 'invitations' && account?.alertChoices[mailing] === false;
  const isStopped = (await stoppedMailings(sql, address)).includes(mailing);
  return { mailing, subscribed: !isStopped && !isUnticked };
}

/** Stops or resumes that one kind of mail. Alerts are never touched. */
export async function chooseByLink(
  tx: Tx,
  config: Config,
  token: string,
  subscribed: boolean,
): Promise<Subscription> {
  const { address, mailing, account } = await findMail(tx, config, token);
  if (subscribed) await resumeMailings(tx, address, [mailing]);
  else await stopMailing(tx, address, mailing);
  if (account && mailing !== 'invitations')
    await saveTicks(tx, account.id, { [mailing]: subscribed });
  return { mailing, subscribed };
}

async function findMail(
  { em }: Sql,
  config: Config,
  token: string,
): Promise<{ address: string; mailing: Mailing; account: Account | null }> {
  const id = deliveryOfToken(config, token);
  const delivery = id ? await em.findOne(Delivery, id) : null;
  const mailing = delivery && mailingOf(delivery.content);
  if (!delivery?.address || !mailing) {
    throw fieldProblem(
      'invalid-token',
      'token',
      t('This link is incomplete, or over 90 days old. Use the one in a newer mail.'),
    );
  }
  const { address } = delivery;
  return { address, mailing, account: await em.findOne(Account, { email: address }) };
}
