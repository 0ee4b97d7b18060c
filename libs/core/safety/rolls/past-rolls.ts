import { Roll } from '#platform/entities/shifts';
import type { Tx } from '#platform/sql';
import type { TakenRoll } from './note-roll.js';

/** For the demo's history: rolls at which everybody was there. They have no sightings. */
export async function addPastRolls(
  tx: Tx,
  rolls: (TakenRoll & { counted: number })[],
): Promise<void> {
  await tx.query(
    `insert into roll (school_id, class_id, date, roll_call_id, taken_by, taken_at, counted, arrived_at)
     select r.*, "takenAt" from jsonb_to_recordset($1) as r("schoolId" uuid, "classId" uuid, date date,
       "rollCallId" uuid, "takenBy" text, "takenAt" timestamptz, counted int)
     on conflict do nothing`,
    [JSON.stringify(rolls)],
  );
}

/** For the demo's reset. */
export async function forgetDayRolls(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.em.nativeDelete(Roll, { schoolId, date });
}
