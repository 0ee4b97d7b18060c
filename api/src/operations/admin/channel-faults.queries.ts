import type { Health } from '#contracts/operations/jobs';
import type { Sql } from '#platform/sql';

type Fault = Health['faults'][number];

/** For each channel, the newest objection to a message that still waits, or was lost today. */
export async function readChannelFaults(sql: Sql): Promise<Fault[]> {
  const rows = await sql.query(
    `select channel, max(fault_at) as at,
       (array_agg(fault order by state = 'queued' desc, fault_at desc))[1] as "reason!",
       count(*) filter (where state = 'queued')::int as waiting,
       count(*) filter (where state <> 'queued')::int as lost
     from delivery where fault_at > $1::timestamptz - interval '24 hours' and state in ('queued', 'failed')
     group by channel order by channel`,
    [sql.now],
  );
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}
