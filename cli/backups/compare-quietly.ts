import { JOBS } from '#platform/outbox/jobs';
import type { Tx } from '#platform/sql';
import { compareDays } from '../../worker/src/safety/compare/compare-days.js';
import { HELD, KEPT_JOBS, SILENCE_ISSUES } from './silence.js';

/** Marks that the backup caught before they were compared raise their issues, but tell only of a missing child. */
export async function compareQuietly(tx: Tx): Promise<void> {
  const held = await tx.query(
    'delete from outbox where last_error = $1 returning payload, due_at',
    [HELD],
  );
  if (held.length === 0) return;
  const days = held.map(({ payload, dueAt }) => ({
    ...JOBS.compare.payload.parse(payload),
    changedAt: dueAt,
  }));
  await compareDays(tx, days);
  await tx.em.flush();

  for (const statement of SILENCE_ISSUES)
    await tx.queryUnchecked(statement, statement.includes('$1') ? [tx.now] : []);
  const kept = tx.outbox.filter(({ job }) => KEPT_JOBS.includes(job));
  tx.outbox.splice(0, Infinity, ...kept);
}
