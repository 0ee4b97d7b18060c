import type { Reply } from '#contracts/routes';
import { channelsFor, type TickedChannel } from '#domain/messages/channels';
import { Account, PushSubscription } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { routesTo } from '#core/messages/delivery/routes';
import { sendNotice } from '#core/messages/delivery/send-notice';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { numbersOf } from './channel-choices.js';

type Results = Reply<'POST /account/test-alert'>;

/** It obeys the ticks, so that it promises no more than an ordinary alert keeps. */
export async function sendTestAlert(tx: Tx, caller: Caller): Promise<Results> {
  const { accountId, name, email: address } = caller;
  const { alertChoices: choices } = await tx.em.findOneOrFail(Account, accountId);
  const devices = (await tx.em.find(PushSubscription, { accountId })).map(({ id }) => id);
  const person = { side: sideOfCaller(caller), name, address, accountId, devices, choices };
  const numbers = await numbersOf(tx, accountId);
  const recipients = [person, ...numbers.map((phone) => ({ ...person, phone }))];
  const notice = { type: 'test' } as const;
  await sendNotice(tx, { schoolId: null, approved: true }, recipients, () => notice);

  const ticked = channelsFor(notice, choices);
  const routes = recipients.flatMap((recipient) => routesTo(tx, recipient, notice));
  const by = (channel: TickedChannel): Results[TickedChannel] => {
    if (!ticked.includes(channel)) return 'off';
    return routes.some((route) => route.channel === channel) ? 'queued' : 'no-address';
  };
  return {
    mail: by('mail'),
    push: by('push'),
    sms: tx.paid.sms ? by('sms') : 'off',
    whatsapp: tx.paid.whatsapp ? by('whatsapp') : 'off',
  };
}
