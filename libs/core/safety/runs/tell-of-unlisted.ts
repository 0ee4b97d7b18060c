import { Bus } from '#platform/entities/buses';
import type { BusRun } from '#platform/entities/runs';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import type { NewSighting } from '../sightings/store-sightings.js';
import { readPassengers } from './read-passengers.js';
import { tellStaff } from './tell-staff.js';

/** Tells of each handover to an adult who was on the phone's list, and is no longer on the school's. */
export async function tellOfUnlisted(tx: Tx, run: BusRun, fresh: NewSighting[]): Promise<void> {
  const handovers = fresh.filter(({ runId, handedTo }) => runId === run.id && handedTo === 'other');
  if (handovers.length === 0) return;
  const bus = await tx.em.findOneOrFail(Bus, run.busId);
  const day = { bus, date: run.date, school: await tx.em.findOneOrFail(School, run.schoolId) };
  for (const { studentId, name, className } of await readPassengers(tx, [bus.id], run.date)) {
    const adult = handovers.find((each) => each.studentId === studentId)?.toName;
    if (!adult) continue;
    const news = { type: 'unlisted-adult', pupil: `${name} (${className})`, adult } as const;
    await tellStaff(tx, day, ['office', 'head'], news, [studentId]);
  }
}
