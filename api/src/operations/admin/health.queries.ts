import type { Health } from '#contracts/operations/jobs';
import { CHANNELS } from '#domain/messages/channels';
import type { Platform } from '#platform/platform';
import { onlyRow } from '#platform/run-statement';
import { countWorkers } from '#core/operations/health/workers';

export async function readHealth(platform: Platform): Promise<Health> {
  const { db } = platform;
  const database = await db.query(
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
    isOn: channel === 'mail' || channel === 'push' || db.paid[channel],
    ...(counted.find((row) => row.channel === channel) ?? { channel, sent: 0, failing: 0 }),
  }));
  // For each channel, the newest objection to a message that still waits, or was lost today.
  const faults = await db.query(
    `select channel, max(fault_at) as at,
       (array_agg(fault order by state = 'queued' desc, fault_at desc))[1] as "reason!",
       count(*) filter (where state = 'queued')::int as waiting,
       count(*) filter (where state <> 'queued')::int as lost
     from delivery where fault_at > $1::timestamptz - interval '24 hours' and state in ('queued', 'failed')
     group by channel order by channel`,
    [db.now],
  );
  const workers = await countWorkers(platform);
  return {
    database: onlyRow(database),
    redisIsUp: workers !== null,
    workers,
    channels,
    faults: faults.map((fault) => ({ ...fault, at: fault.at.toISOString() })),
  };
}
