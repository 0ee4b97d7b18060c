import type { Sql } from '#platform/sql';

// A browser may go on offering a subscription that its push service has dropped. Remembering the
// endpoint keeps the app from storing it again and saying that push is on.

const hashOf = <Endpoint extends string>(endpoint: Endpoint) =>
  `encode(sha256(convert_to(${endpoint}, 'utf8')), 'hex')` as const;

export async function notePushGone(sql: Sql, subscriptionId: string): Promise<void> {
  await sql.query(
    `with gone as (delete from push_subscription where id = $1 returning endpoint)
     insert into gone_push (endpoint_hash, gone_at) select ${hashOf('endpoint')}, $2 from gone
     on conflict (endpoint_hash) do update set gone_at = $2`,
    [subscriptionId, sql.now],
  );
}

export async function isPushGone(sql: Sql, endpoint: string): Promise<boolean> {
  const rows = await sql.query(`select from gone_push where endpoint_hash = ${hashOf('$1')}`, [
    endpoint,
  ]);
  return rows.length > 0;
}

export async function forgetPushGone(sql: Sql, endpoint: string): Promise<void> {
  await sql.query(`delete from gone_push where endpoint_hash = ${hashOf('$1')}`, [endpoint]);
}
