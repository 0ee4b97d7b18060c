import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { PupilDay } from './pupil-days.js';

/**
 * The absentees who are on their way by bus, and so raise nothing yet. Their classes are compared
 * again when that is over. An issue that is already open goes on.
 */
export async function waitForBuses(tx: Tx, pupils: PupilDay[]): Promise<Set<PupilDay>> {
  const absent = pupils.filter(
    ({ marks, issue, hasBuses }) =>
      hasBuses && marks.school === 'absent' && (issue?.accountedFor ?? true),
  );
  if (absent.length === 0) return new Set();
  const rows = await tx.query(
    `select on_the_way_until(student_id, date) as until
     from unnest($1::uuid[], $2::date[]) with ordinality as u(student_id, date, n) order by n`,
    [absent.map(({ studentId }) => studentId), absent.map(({ date }) => date)],
  );
  const waiting = absent.flatMap((pupil, index) => {
    const until = rows[index]?.until;
    return until && until > tx.now ? { pupil, until } : [];
  });
  const waits = new Map(waiting.map((each) => [`${each.pupil.classId} ${+each.until}`, each]));
  for (const {
    pupil: { schoolId, classId, date },
    until,
  } of waits.values())
    enqueue(tx, schoolId, 'compare', { classId, date }, until);
  return new Set(waiting.map(({ pupil }) => pupil));
}
