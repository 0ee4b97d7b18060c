import { Muster } from '#platform/entities/musters';
import type { Sql } from '#platform/sql';

/** Tells whether something was seen during a drill or a real muster. A phone with no signal cannot know. */
export async function readTickSource(
  sql: Sql,
  schoolId: string,
  seen: { observedAt: Date }[],
): Promise<(observedAt: Date) => 'drill' | 'muster' | undefined> {
  const earliest = new Date(Math.min(+sql.now, ...seen.map(({ observedAt }) => +observedAt)));
  const musters = await sql.em.find(Muster, { schoolId, lapsesAt: { $gt: earliest } });
  return (at) => {
    const during = musters.find(
      ({ startedAt, endedAt, lapsesAt }) =>
        startedAt <= at && at < lapsesAt && (!endedAt || at < endedAt),
    );
    return during && (during.isDrill ? 'drill' : 'muster');
  };
}
