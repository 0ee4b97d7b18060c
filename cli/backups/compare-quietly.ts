import { JOBS } from '#platform/jobs';
import { enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { compareDays } from '../../worker/src/compare/compare-days.js';
import { HELD, KEPT_JOBS, SILENCE_ISSUES } from './silence.js';

/** Marks that the backup caught before they were compared raise their issues, but tell nobody. */
export async function compareQuietly(tx: Tx): Promise<void> {
  const began = tx.now;
  const held = await tx.query<{ payload: unknown; dueAt: Date }>(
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

  // On the server that made the backup, these ladders and holds began with the marks.
  await tx.query('delete from hold where created_at >= $1', [began]);
  const raised = await tx.query<{ id: string; schoolId: string }>(
    `update issue set next_step_at = $2, kind_since = coalesce((
       select least(max(marked_at), $1) from mark where student_id = issue.student_id and date = issue.date), $1)
     where kind_since >= $1 and not accounted_for returning id, school_id`,
    [began, tx.now],
  );
  for (const { id, schoolId } of raised) enqueue(tx, schoolId, 'ladder-step', { issueId: id });

  for (const statement of SILENCE_ISSUES)
    await tx.query(statement, statement.includes('$1') ? [tx.now] : []);
  const kept = tx.outbox.filter(({ job }) => KEPT_JOBS.includes(job));
  tx.outbox.splice(0, Infinity, ...kept);
}
