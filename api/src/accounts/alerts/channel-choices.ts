import type { AlertSettings } from '#contracts/messages/choices';
import { type AlertChoices, DEFAULT_CHOICES } from '#domain/messages/channels';
import { TICKED_MAILINGS } from '#domain/messages/mailings';
import { Account, PushSubscription } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import { saveTicks } from '#core/accounts/identity/account';
import { recordOptIn, standingsOf, withdrawOwnOptIns } from '#core/messages/choices/opt-ins';
import { provenAmong } from '#core/messages/choices/proven-numbers';
import { pushKeys } from '#core/messages/choices/push-keys';
import { resumeMailings, stoppedMailings } from '#core/messages/choices/unsubscriptions';
import { MOBILE } from '#core/messages/delivery/routes';
import type { Caller } from '../../http/caller.js';
import { callNumbersOf } from './test-call.js';

export async function readAlertSettings(sql: Sql, caller: Caller): Promise<AlertSettings> {
  const { accountId, sessionId, email } = caller;
  const { alertChoices, phone = null } = await sql.em.findOneOrFail(Account, accountId);
  const choices = { ...DEFAULT_CHOICES, ...alertChoices };
  // The address may have unsubscribed before it had an account.
  for (const mailing of email ? await stoppedMailings(sql, email) : [])
    if (mailing !== 'invitations') choices[mailing] = false;
  const devices = await sql.em.find(PushSubscription, { accountId });
  const numbers = await numbersOf(sql, accountId);
  const proven = await provenOf(sql, accountId, numbers);
  const standings = await standingsOf(sql, proven);
  return {
    ...choices,
    whatsapp: choices.whatsapp && sql.paid.whatsapp && standings.includes('agreed'),
    whatsappIsOn: sql.paid.whatsapp,
    optIns: proven.map((number, index) => ({ number, standing: standings[index] ?? 'not-asked' })),
    phone,
    numbers,
    smsIsOn: sql.paid.sms,
    callNumbers: await callNumbersOf(sql, accountId),
    devices: devices.length,
    onThisDevice: devices.some((device) => device.sessionId === sessionId),
    pushKey: (await pushKeys(sql)).publicKey,
  };
}

/** Every mobile that an alert for this person would go to: the schools' records, and their own. */
export async function numbersOf(sql: Sql, accountId: string): Promise<string[]> {
  const rows = await sql.query(
    `select phone from (
       select phone from reachable_contact where account_id = $1
       union select phone from account where id = $1) numbers
     where phone ~ $2 order by phone`,
    [accountId, MOBILE.source],
  );
  return rows.map(({ phone }) => phone);
}

/** Those that the person may agree to WhatsApp for, and learn the standing of. */
async function provenOf(sql: Sql, accountId: string, numbers: string[]): Promise<string[]> {
  const proven = await provenAmong(
    sql,
    numbers.map((number) => ({ number, accountId })),
  );
  return numbers.filter((number) => proven.has(number));
}

export async function chooseAlerts(
  tx: Tx,
  { accountId, email }: Caller,
  choices: Partial<AlertChoices>,
): Promise<void> {
  await saveTicks(tx, accountId, choices);
  if (choices.whatsapp === false) await withdrawOwnOptIns(tx, accountId);
  if (choices.whatsapp && tx.paid.whatsapp) {
    const numbers = await provenOf(tx, accountId, await numbersOf(tx, accountId));
    await recordOptIn(tx, numbers, { how: 'tick', accountId });
  }
  if (!email) return;
  await resumeMailings(
    tx,
    email,
    TICKED_MAILINGS.filter((mailing) => choices[mailing]),
  );
}
