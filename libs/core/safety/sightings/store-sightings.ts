import { queryInBatches } from '#platform/batches';
import type { Sighting } from '#platform/entities/sightings';
import type { Tx } from '#platform/sql';

type Needed = 'id' | 'studentId' | 'date' | 'kind' | 'source' | 'byName' | 'observedAt';
export type NewSighting = Pick<Sighting, Needed | 'makerName'> &
  Partial<Omit<Sighting, 'schoolId' | 'arrivedAt'>>;

/** The one insert. Gives those that are new. It changes no issue: `recordSightings` does both. */
export async function storeSightings<Given extends NewSighting>(
  tx: Tx,
  schoolId: string,
  sightings: Given[],
): Promise<Given[]> {
  const added = await queryInBatches(
    tx,
    schoolId,
    sightings,
    (each) => ({ ...each, arrivedAt: tx.now }),
    `insert into sighting (school_id, id, student_id, date, kind, source, by_name, observed_at, arrived_at,
       made_by, maker_name, place, last_seen_at, roll_call_id, handed_to, to_id, to_name, voids, reason,
       run_id, trip_id)
     select $1, s.* from jsonb_to_recordset($2) as s(
       id uuid, "studentId" uuid, date date, kind text, source text, "byName" boolean,
       "observedAt" timestamptz, "arrivedAt" timestamptz, "madeBy" uuid, "makerName" text, place text,
       "lastSeenAt" timestamptz, "rollCallId" uuid, "handedTo" text, "toId" uuid, "toName" text,
       voids uuid, reason text, "runId" uuid, "tripId" uuid)
     on conflict do nothing returning id`,
  );
  const ids = new Set(added.map(({ id }) => id));
  return sightings.filter(({ id }) => ids.delete(id));
}

/** For the demo's reset. */
export async function forgetDaySightings(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.query(
    'delete from sighting where date = $2 and student_id in (select id from student where school_id = $1)',
    [schoolId, date],
  );
}
