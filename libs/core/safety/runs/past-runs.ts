import { BusRun } from '#platform/entities/runs';
import type { Tx } from '#platform/sql';

type PastRun = Pick<BusRun, 'id' | 'schoolId' | 'busId' | 'date' | 'direction' | 'startedAt'> & {
  endedAt: Date;
  by: string;
};

/** For the demo: a run that has ended, so that nothing is booked and nobody is told. */
export async function addPastRun(tx: Tx, { by, ...run }: PastRun): Promise<void> {
  const { startedAt, endedAt } = run;
  await tx.em.insert(BusRun, {
    ...{ ...run, startedBy: by, endedBy: by, ledBy: by, ledSince: startedAt },
    ...{ heardAt: endedAt, dueAt: endedAt, chaseFrom: endedAt, chased: 0, attempts: [] },
  });
}
