import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { PupilDay } from './pupil-days.js';

/**
 * The absentees who are on their way by bus, and so raise nothing yet. Their classes are compared
 * again each minute, since another class's register may show that the bus has come. An issue that is already open goes on.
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
  // On the minute, so that a class's comparisons fall into one batch and do not multiply.
  const nextMinute = (Math.floor(+tx.now / 60_000) + 1) * 60_000;
  const waiting = absent.flatMap((pupil, index) => {
    const until = rows[index]?.until;
    return until && until > tx.now ? { pupil, until: new Date(Math.min(+until, nextMinute)) } : [];
  });
  const waits = new Map(waiting.map((each) => [`${each.pupil.classId} ${+each.until}`, each]));
  for (const {
    pupil: { schoolId, classId, date },
    until,
  } of waits.values())
    enqueue(tx, schoolId, 'compare', { classId, date }, until);
  return new Set(waiting.map(({ pupil }) => pupil));
}
