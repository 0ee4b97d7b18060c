import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { carryMarks } from '../attendance/marks/carry-marks.js';
import { carryIssues } from '../safety/issues/carry-issues.js';
import { startPromotion } from '../school/promotion/start-promotion.js';
import type { Moves } from '../school/roster/moves.js';

/** Pupils who change class take their marks and issues along. Null is for when nobody has moved. */
export async function carryHistory(tx: Tx, moves: Moves | null): Promise<void> {
  if (!moves) return;
  await carryMarks(tx, moves);
  await carryIssues(tx, moves);
  await moves.finish?.();
  const stale = (['roster', 'attendance', 'issues'] as const).map((key) => ({ key }));
  announce(tx, moves.schoolId, { stale });
}

/** It is safe to call twice. */
export async function startPromotionIfDue(tx: Tx, schoolId: string): Promise<void> {
  await carryHistory(tx, await startPromotion(tx, schoolId));
}
