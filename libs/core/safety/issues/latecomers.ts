import { LOOKING_SECONDS } from '#domain/safety/search';
import type { Tx } from '#platform/sql';
import type { PupilDay } from './pupil-days.js';

/** For this long after the bell, most children whom a register lacks are only late. */
const LATECOMING_MS = 15 * 60_000;

/**
 * Until when to hold the family's alert of a child whom the marks alone make missing. Only a gate
 * that is taking taps can say that she has come after all, so no other school's families wait.
 */
export async function holdForLatecomer(tx: Tx, pupil: PupilDay): Promise<Date | null> {
  const { schoolId, studentId, date, marks, schoolMarkedAt, bellAt } = pupil;
  const until = new Date(+schoolMarkedAt + LOOKING_SECONDS * 1000);
  const isEarly = +schoolMarkedAt < +bellAt + LATECOMING_MS && until > tx.now;
  if (!isEarly || pupil.issue || pupil.isSighted || marks.school !== 'absent') return null;
  const tenthTap = await tx.query(
    `select from sighting
     where (school_id, date, source, kind) = ($1, $2, 'gate', 'gate-in')
       and observed_at > $4::timestamptz - interval '30 minutes'
       and not exists (select from bus_rider where (student_id, direction) = ($3, 'to-school'))
     offset 9 limit 1`,
    [schoolId, date, studentId, tx.now],
  );
  return tenthTap.length > 0 ? until : null;
}
