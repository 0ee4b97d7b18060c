import type { AlertSettings } from '#contracts/alerts';
import type { Parsed } from '#contracts/routes';
import { DEFAULT_CHOICES } from '#domain/channels';
import { Account, PushSubscription } from '#platform/entities/accounts';
import type { Sql } from '#platform/sql';
import { pushKeys } from '#core/messages/push-keys';
import type { Caller } from '../access/caller.js';

export async function readAlertSettings(sql: Sql, { accountId }: Caller): Promise<AlertSettings> {
  const { alertChoices, phone = null } = await sql.em.findOneOrFail(Account, accountId);
  return {
    ...DEFAULT_CHOICES,
    ...alertChoices,
    phone,
    smsIsOn: sql.smsIsOn,
    devices: await sql.em.count(PushSubscription, { accountId }),
    pushKey: (await pushKeys(sql)).publicKey,
  };
}

export async function chooseAlerts(
  sql: Sql,
  { accountId }: Caller,
  choices: Parsed<'PATCH /account/alerts', 'body'>,
): Promise<void> {
  await sql.query('update account set alert_choices = alert_choices || $2 where id = $1', [
    accountId,
    choices,
  ]);
}
