import { HOLD_SECONDS } from '#domain/safety/ladder';
import type { Tx } from '#platform/sql';
import { holdAbsence } from '../issues/ladder-progress.js';
import { readWhereabouts } from '../sightings/read-whereabouts.js';

/**
 * For absences that were raised before the news of the bus arrived. A family that has not been told
 * yet is held while the child is on her way, and no longer. The caller holds the classes' locks.
 */
export async function holdAbsences(tx: Tx, studentIds: string[], date: string): Promise<void> {
  const untold = await tx.query(
    `select i.id, i.student_id, i.held_until, on_the_way_until(i.student_id, i.date) as until
     from issue i
     where i.student_id = any($1) and i.date = $2 and not i.accounted_for and i.kind <> 'mismatch'
       and i.causes = '["marks"]' and i.school_status = 'absent' and i.told_family_through < 0`,
    [studentIds, date],
  );
  if (untold.length === 0) return;
  const pupils = await readWhereabouts(
    tx,
    untold.map(({ studentId }) => studentId),
    date,
  );
  for (const { id, studentId, heldUntil, until } of untold) {
    // She has come, and the hold now lasts while her teacher is asked.
    if (pupils.get(studentId)?.awaited) continue;
    // A class's own hold is never longer than this, so only the bus's is cut short.
    const isForBus = heldUntil && +heldUntil > +tx.now + HOLD_SECONDS * 1000;
    const wanted = until && until > tx.now ? until : tx.now;
    if (isForBus ? +wanted !== +heldUntil : wanted > (heldUntil ?? tx.now))
      await holdAbsence(tx, id, wanted);
  }
}
