import { CLOCK_SLACK_MS } from '#domain/safety/left-aboard';
import { BusRun } from '#platform/entities/runs';
import type { Tx } from '#platform/sql';
import { announceBuses } from '../../school/buses/save-buses.js';
import type { NewSighting } from '../sightings/store-sightings.js';
import { checkRunAt, HAND_IN_MS } from './bus-day.js';
import { holdAbsences } from './hold-absences.js';
import { followStops } from './not-at-stop.js';
import { tellOfUnlisted } from './tell-of-unlisted.js';

/**
 * What one day's new sightings, on a run or off it, mean for the buses that those pupils ride or are
 * ticked on. For pupils with no bus it is one statement. The caller holds the classes' locks.
 */
export async function followRunSightings(
  tx: Tx,
  schoolId: string,
  date: string,
  fresh: NewSighting[],
): Promise<void> {
  const rows = await tx.query(
    `select bus_id as "bus_id!", null::uuid as run_id from bus_rider where student_id = any($1)
     union
     select run.bus_id, run.id
     from sighting s join bus_run run on (run.school_id, run.id) = (s.school_id, s.run_id)
     where s.student_id = any($1) and s.date = $2`,
    [fresh.map(({ studentId }) => studentId), date],
  );
  if (rows.length === 0) return;
  announceBuses(
    tx,
    schoolId,
    rows.map(({ busId }) => busId),
  );
  const runIds = rows.flatMap(({ runId }) => runId ?? []);
  if (runIds.length === 0) return;

  const studentIds = [...new Set(fresh.map(({ studentId }) => studentId))];
  await followStops(tx, studentIds, date);
  await holdAbsences(tx, studentIds, date);
  for (const run of await tx.em.find(BusRun, { schoolId, id: runIds }, { refresh: true })) {
    if (run.attempts.length > 0 || (run.chased > 0 && !run.endedAt)) checkRunAt(tx, run, tx.now);
    await tellOfUnlisted(tx, run, fresh);
    if (!run.endedAt) continue;
    const boardings = fresh.filter(({ kind, runId }) => kind === 'boarded' && runId === run.id);
    const endedAt = +run.endedAt + CLOCK_SLACK_MS;
    if (boardings.some(({ observedAt }) => +observedAt > endedAt)) checkRunAt(tx, run, tx.now);
    if (boardings.length > 0 || fresh.some(({ voids }) => voids))
      checkRunAt(tx, run, new Date(+tx.now + HAND_IN_MS));
  }
}
