import { few } from '#core/messages/letters/wording';
import { lockSchoolClasses } from '#core/school/roster/lock-classes';
import { t } from '#domain/language';
import { isAwaited, type Outcome } from '#domain/musters';
import { MISTAKE_MINUTES } from '#domain/safety/muster';
import { queryInBatches } from '#platform/batches';
import type { Muster } from '#platform/entities/musters';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { Problem } from '../../http/problem.js';
import { findMuster, isLeftRunning, lockMusters } from './find-muster.js';
import { type Line, readList } from './read-list.js';
import { tellEveryone } from './tell-everyone.js';

/** With a `reason`, it is called off. One that has already ended is given as it is. */
export async function endMuster(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  reason?: string,
): Promise<Muster> {
  await lockMusters(tx, caller.schoolId);
  const muster = await findMuster(tx, caller, id);
  if (muster.endedAt) return muster;
  // So that each sighting is either in the record, or arrives after its end.
  await lockSchoolClasses(tx, muster.schoolId);
  const lines = await readList(tx, muster);
  if (!reason) requireComplete(lines);
  else if (!mayCallOff(muster, lines, tx.now))
    throw new Problem('locked', t('The count is under way. Account for each child, and end it.'));

  const isStale = isLeftRunning(muster, tx.now);
  const outcome = !reason ? 'complete' : isStale ? 'left-running' : 'called-off';
  muster.reason = reason;
  await closeMuster(tx, muster, lines, caller.name, outcome);
  if (isStale) announce(tx, muster.schoolId, { stale: [{ key: 'muster' }] });
  else {
    await tellEveryone(tx, caller, {
      ...{ type: 'muster-ended', isDrill: muster.isDrill, isCalledOff: outcome === 'called-off' },
      missing: lines.filter(({ standing }) => standing === 'missing').length,
    });
  }
  return muster;
}

function requireComplete(lines: Line[]): void {
  const awaited = lines.filter(({ standing }) => isAwaited(standing));
  if (awaited.length === 0) return;
  const names = few(awaited.map(({ name, className }) => `${name} (${className})`));
  const values = { awaited: awaited.length, names };
  throw new Problem('locked', t('Still to be accounted for ({{awaited}}): {{names}}', values));
}

/** Calling off must not be a way round the last few children of a count. */
export function mayCallOff(muster: Muster, lines: Line[], now: Date): boolean {
  return (
    +now - +muster.startedAt < MISTAKE_MINUTES * 60_000 ||
    isLeftRunning(muster, now) ||
    lines.every(({ standing }) => standing !== 'found')
  );
}

/** Stores every pupil as they stand, since marks and sightings can be corrected afterwards. */
export async function closeMuster(
  tx: Tx,
  muster: Muster,
  lines: Line[],
  endedBy: string,
  outcome: Outcome,
): Promise<void> {
  Object.assign(muster, { endedAt: tx.now, endedBy, outcome });
  await tx.em.flush();
  await tx.query('delete from muster_pupil where muster_id = $1', [muster.id]);
  await queryInBatches(
    tx,
    muster.schoolId,
    lines,
    ({ id, classId, standing, at, by, note }) => ({
      ...{ musterId: muster.id, id, classId },
      ...{ standing, at, by, note },
    }),
    `insert into muster_pupil
       (school_id, muster_id, student_id, class_id, standing, settled_at, settled_by, note)
     select $1, line.* from jsonb_to_recordset($2) as line(
       "musterId" uuid, id uuid, "classId" uuid, standing text, at timestamptz, by text, note text)`,
  );
}
