import type { Health } from '#contracts/operations/jobs';
import { CHANNELS } from '#domain/messages/channels';
import type { Platform } from '#platform/platform';
import { countWorkers } from '#core/operations/health/workers';
import { readChannelFaults } from './channel-faults.queries.js';

export async function readHealth(platform: Platform): Promise<Health> {
  const { db } = platform;
  const [database = { version: '', megabytes: 0 }] = await db.query(
    `select split_part(current_setting('server_version'), ' ', 1) as version,
       (pg_database_size(current_database()) / 1000000)::int as megabytes`,
    [],
  );
  const counted = await db.query(
    `select channel, count(*) filter (where state = 'sent')::int as sent,
       count(*) filter (where state in ('queued', 'failed') and failures > 0)::int as failing
     from delivery where created_at > $1::timestamptz - interval '1 hour'
       -- Every row is one or the other, and each has an index by time.
       and (issue_id is null or issue_round is not null)
     group by channel`,
    [db.now],
  );
  const channels = CHANNELS.map((channel) => ({
    isOn: channel !== 'sms' || db.smsIsOn,
    ...(counted.find((row) => row.channel === channel) ?? { channel, sent: 0, failing: 0 }),
  }));
  const workers = await countWorkers(platform);
  return {
    database,
    redisIsUp: workers !== null,
    workers,
    channels,
    faults: await readChannelFaults(db),
  };
}
