import type { Health } from '#contracts/operations/jobs';
import { CHANNELS } from '#domain/messages/channels';
import type { Platform } from '#platform/platform';
import { countWorkers } from '#core/operations/health/workers';
import { readChannelFaults } from './channel-faults.queries.js';

export async function readHealth(platform: Platform): Promise<Health> {
  const { db } = platform;
  const [database = { version: '', megabytes: 0 }] = await db.query<Health['database']>(
    `select split_part(current_setting('server_version'), ' ', 1) as version,
       (pg_database_size(current_database()) / 1000000)::int as megabytes`,
  );
  const channels = await db.query<Health['channels'][number]>(
    `select c.channel, c.channel <> 'sms' or $3 as is_on,
       count(*) filter (where state = 'sent')::int as sent,
       count(*) filter (where state in ('queued', 'failed') and failures > 0)::int as failing
     from unnest($1::text[]) with ordinality as c(channel, position)
     left join delivery d on d.channel = c.channel and created_at > $2::timestamptz - interval '1 hour'
       -- Every row is one or the other, and each has an index by time.
       and (issue_id is null or issue_round is not null)
     group by c.channel, position order by position`,
    [CHANNELS, db.now, db.smsIsOn],
  );
  const workers = await countWorkers(platform);
  return {
    database,
    redisIsUp: workers !== null,
    workers,
    channels,
    faults: await readChannelFaults(db),
  };
}
