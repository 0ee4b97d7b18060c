import { randomUUID } from 'node:crypto';
import { recordSightings } from '#core/safety/sightings/record-sightings';
import { type Status, wasSeenAtSchool } from '#domain/marks';
import type { Database } from '#platform/database';
import type { Caller } from '../../http/caller.js';

/**
 * A mark ends no search that goes beyond the marks. But a teacher who was told that the child is
 * missing, and confirmed by name that she is there, has answered for her.
 */
export async function answerSearches(
  db: Database,
  { schoolId, accountId: madeBy, name: makerName }: Caller,
  date: string,
  marks: { studentId: string; status: Status; endsSearch?: boolean }[],
  observedAt?: Date,
): Promise<void> {
  const seen = marks.filter(({ status, endsSearch }) => endsSearch && wasSeenAtSchool(status));
  if (!schoolId || seen.length === 0) return;
  await db.transaction(async (tx) => {
    const sought = await tx.query(
      `select i.student_id, e.class_id from issue i join enrolment e on e.id = i.enrolment_id
       where i.student_id = any($1) and date = $2 and not accounted_for and causes <> '["marks"]'`,
      [seen.map(({ studentId }) => studentId), date],
    );
    const answer = {
      kind: 'seen',
      source: 'staff',
      byName: true,
      date,
      madeBy,
      makerName,
    } as const;
    await recordSightings(
      tx,
      schoolId,
      sought.map((pupil) => ({
        ...answer,
        ...pupil,
        id: randomUUID(),
        observedAt: observedAt ?? tx.now,
      })),
    );
  });
}
