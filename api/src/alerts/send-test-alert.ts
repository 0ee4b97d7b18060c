import type { Reply } from '#contracts/routes';
import type { Channel } from '#domain/channels';
import { Account, PushSubscription } from '#platform/entities/accounts';
import type { Tx } from '#platform/sql';
import { routesTo, sendNotice } from '#core/messages/send-notice';
import { type Caller, sideOfCaller } from '../access/caller.js';

export async function sendTestAlert(
  tx: Tx,
  caller: Caller,
): Promise<Reply<'POST /account/test-alert'>> {
  const { accountId, name, email: address } = caller;
  // The number that a real alert would use, which for a parent may be the school's record.
  const [contact] = await tx.query<{ phone: string | null }>(
    'select phone from reachable_contact where account_id = $1 order by phone desc nulls last limit 1',
    [accountId],
  );
  const { phone } = contact ?? (await tx.em.findOneOrFail(Account, accountId));
  const devices = (await tx.em.find(PushSubscription, { accountId })).map(({ id }) => id);
  const recipient = { side: sideOfCaller(caller), name, address, accountId, phone, devices };
  const notice = { type: 'test' } as const;
  await sendNotice(tx, { schoolId: null, approved: true }, [recipient], () => notice);

  const routes = routesTo(tx, recipient, notice);
  const by = (name: Channel): 'queued' | 'no-address' =>
    routes.some(({ channel }) => channel === name) ? 'queued' : 'no-address';
  return { mail: by('mail'), push: by('push'), sms: tx.smsIsOn ? by('sms') : 'off' };
}
