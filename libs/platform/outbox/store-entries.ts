import type { Tx } from '../sql.js';

/** SQL: stores a JSON array of `OutboxEntry`. */
const insertOutbox = <Entries extends string>(entries: Entries) =>
  `insert into outbox (school_id, job, queue, payload, due_at, run_at, request_id)
    select "schoolId", job, queue, payload, "dueAt", "dueAt", "requestId"
    from jsonb_to_recordset(${entries})
      as r("schoolId" uuid, job text, queue text, payload jsonb, "dueAt" timestamptz, "requestId" uuid)` as const;

export async function storeEntries(tx: Tx): Promise<void> {
  await tx.query(insertOutbox('$1'), [JSON.stringify(tx.outbox)]);
}

/**
 * Makes a statement store outbox entries too. It must have a step `asked(nth, entry)`, and end with
 * `select nth from done`. Only the entries of those that are done are stored.
 */
export function withEntries(text: string): string {
  const entries = '(select jsonb_agg(entry) from asked where nth in (select nth from done))';
  return text.replace(/select nth from done$/, `, queued as (${insertOutbox(entries)}) $&`);
}
