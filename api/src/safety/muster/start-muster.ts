import { randomUUID } from 'node:crypto';
import { dayIn } from '#domain/days';
import { LAPSES_AFTER_HOURS } from '#domain/safety/muster';
import { Muster } from '#platform/entities/musters';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { closeMuster } from './end-muster.js';
import { isLeftRunning, lockMusters } from './find-muster.js';
import { readList } from './read-list.js';
import { tellEveryone } from './tell-everyone.js';

/** Gives the muster that is running, if it will do. An emergency never has to wait for a drill to end. */
export async function startMuster(tx: Tx, caller: StaffCaller, isDrill: boolean): Promise<Muster> {
  const { schoolId, name } = caller;
  await lockMusters(tx, schoolId);
  const running = await tx.em.findOne(Muster, { schoolId, endedAt: null });
  if (running) {
    const isStale = isLeftRunning(running, tx.now);
    if (!isStale && (isDrill || !running.isDrill)) return running;
    const lines = await readList(tx, running);
    await closeMuster(tx, running, lines, name, isStale ? 'left-running' : 'replaced');
  }

  const { timeZone } = await tx.em.findOneOrFail(School, schoolId);
  const muster = tx.em.create(Muster, {
    ...{ id: randomUUID(), schoolId, isDrill, startedAt: tx.now, startedBy: name },
    date: dayIn(tx.now, timeZone),
    lapsesAt: new Date(+tx.now + LAPSES_AFTER_HOURS * 3_600_000),
  });
  await tx.em.persist(muster).flush();
  await tellEveryone(tx, caller, { type: 'muster-started', isDrill });
  return muster;
}
