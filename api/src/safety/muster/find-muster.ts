import type { MusterView } from '#contracts/safety/musters';
import { t } from '#domain/language';
import { Muster } from '#platform/entities/musters';
import type { Sql, Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { notFound, Problem } from '../../http/problem.js';

export async function findMuster(sql: Sql, { schoolId }: StaffCaller, id: string): Promise<Muster> {
  const muster = await sql.em.findOne(Muster, { schoolId, id });
  if (!muster) throw notFound('Muster');
  return muster;
}

export function requireRunning(muster: Muster): Muster {
  if (muster.endedAt) throw new Problem('locked', t('This muster has ended'));
  return muster;
}

/** Whatever starts, changes or ends a school's muster takes this first. */
export async function lockMusters(tx: Tx, schoolId: string): Promise<void> {
  await tx.query(`select pg_advisory_xact_lock(hashtextextended('muster ' || $1, 0))`, [schoolId]);
  tx.catchUp();
}

export function isLeftRunning({ endedAt, lapsesAt }: Muster, now: Date): boolean {
  return !endedAt && lapsesAt <= now;
}

export function presentMuster(muster: Muster, now: Date): MusterView {
  const { id, date, isDrill, startedAt, startedBy, endedAt, endedBy, outcome, reason } = muster;
  return {
    ...{ id, date, isDrill, startedBy },
    startedAt: startedAt.toISOString(),
    isLeftRunning: isLeftRunning(muster, now),
    endedAt: endedAt?.toISOString() ?? null,
    endedBy: endedBy ?? null,
    outcome: outcome ?? null,
    reason: reason ?? null,
  };
}
