import { GatePass, GateStop } from '#platform/entities/gate';
import type { Tx } from '#platform/sql';
import { dashName } from '#platform/upkeep';

export async function dashNameInPasses(tx: Tx, schoolId: string, pattern: string): Promise<void> {
  const values = [schoolId, pattern] as const;
  await tx.queryUnprepared(`update gate_pass set ${dashName('reason')} and school_id = $1`, values);
  await tx.queryUnprepared(`update gate_pass set ${dashName('answer')} and school_id = $1`, values);
}

/** For the demo's reset. */
export async function forgetDayAtGate(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.em.nativeDelete(GatePass, { schoolId, date });
  await tx.em.nativeDelete(GateStop, { schoolId, date });
}
