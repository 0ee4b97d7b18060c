import { type BarredAdult, isBarredPerson } from '#domain/school/bars';
import { Collector } from '#platform/entities/custody';
import type { Tx } from '#platform/sql';

/** Removes the collectors, approved or not, who are a barred adult or whom one proposed. */
export async function dropBarredCollectors(
  { em }: Tx,
  studentId: string,
  bars: (BarredAdult & { accountIds: string[] })[],
): Promise<void> {
  const barred = (await em.find(Collector, { studentId })).filter((collector) =>
    bars.some(
      (bar) =>
        isBarredPerson(bar, collector) || bar.accountIds.includes(collector.proposedBy ?? ''),
    ),
  );
  await em.nativeDelete(Collector, { id: barred.map(({ id }) => id) });
}
