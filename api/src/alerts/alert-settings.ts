import { ECDH, randomUUID } from 'node:crypto';
import type { AlertSettings } from '#contracts/alerts';
import type { Parsed, Reply } from '#contracts/routes';
import { type Channel, DEFAULT_CHOICES } from '#domain/channels';
import { t } from '#domain/language';
import type { Config } from '#platform/config';
import { Account, PushSubscription } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import { pushKeys } from '#use-cases/messages/push-keys';
import { routesTo, sendNotice } from '#use-cases/messages/send-notice';
import { type Caller, sideOfCaller } from '../access/caller.js';
import { fieldProblem } from '../http/problem.js';

/** The worker posts to whatever a subscription names, so only the browsers' own services are taken. */
const PUSH_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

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

/** A browser has one subscription, which belongs to whoever signed in on it last. */
export async function subscribe(
  tx: Tx,
  config: Config,
  { accountId, sessionId }: Caller,
  { endpoint, keys }: Parsed<'PUT /account/push', 'body'>,
): Promise<void> {
  const { origin, href } = new URL(endpoint);
  if (!PUSH_SERVICES.test(origin) && origin !== config.pushExtraOrigin) {
    throw fieldProblem('invalid-input', 'endpoint', t("is not a browser's push service"));
  }
  try {
    ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url');
  } catch {
    throw fieldProblem('invalid-input', 'keys.p256dh', t('must be the key that the browser gave'));
  }
  await tx.query(
    'delete from push_subscription where (session_id = $1 or endpoint = $2) and (session_id, endpoint) <> ($1, $2)',
    [sessionId, href],
  );
  await tx.query(
    `insert into push_subscription (id, account_id, session_id, endpoint, p256dh, auth) values ($1, $2, $3, $4, $5, $6)
     on conflict (endpoint) do update set p256dh = $5, auth = $6`,
    [randomUUID(), accountId, sessionId, href, keys.p256dh, keys.auth],
  );
}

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
