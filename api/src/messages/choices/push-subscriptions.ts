import { ECDH, randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { t } from '#domain/language';
import type { Config } from '#platform/config';
import { PushSubscription } from '#platform/entities/accounts';
import type { Sql, Tx } from '#platform/sql';
import { forgetPushGone, isPushGone } from '#core/messages/choices/gone-pushes';
import type { Caller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';

/** The worker posts to whatever a subscription names, so only the browsers' own services are taken. */
const PUSH_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** A browser has one subscription, which belongs to whoever signed in on it last. */
export async function subscribe(
  tx: Tx,
  config: Config,
  { accountId, sessionId }: Caller,
  { endpoint, keys, resuming }: Parsed<'PUT /account/push', 'body'>,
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
  if (resuming && (await isPushGone(tx, href))) return;
  await forgetPushGone(tx, href);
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

export async function unsubscribe({ em }: Sql, { sessionId }: Caller): Promise<void> {
  await em.nativeDelete(PushSubscription, { sessionId });
}
