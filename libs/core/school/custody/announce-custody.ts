import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

/** Past this many pupils, the whole school is told at once. */
const FEW = 20;

/** Tells the screens that show these pupils' photos, notes or collectors. */
export async function announceCustody(
  tx: Tx,
  schoolId: string,
  studentIds: string[],
): Promise<void> {
  if (studentIds.length === 0) return;
  const pupils =
    studentIds.length > FEW
      ? [{}]
      : await tx.query('select student_id, class_id from enrolment where student_id = any($1)', [
          studentIds,
        ]);
  const stale = pupils.flatMap((pupil) =>
    (['roster', 'gate'] as const).map((key) => ({ key, ...pupil })),
  );
  announce(tx, schoolId, { stale });
  const buses = await tx.query('select distinct bus_id from bus_rider where student_id = any($1)', [
    studentIds,
  ]);
  announce(tx, schoolId, { stale: buses.map(({ busId }) => ({ key: 'buses', busId })) });
}
