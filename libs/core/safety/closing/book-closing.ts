import { minutesAfter } from '#domain/safety/closing';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

/** The sightings of these minutes share one look. */
const GATHER_MINUTES = 2;
/** A look that is due sooner than this may begin before the transaction that counts on it commits. */
const COMMIT_MINUTES = 1;

/** Books a look at who has not been handed over, unless one is booked between `from` and `at`. */
export async function bookClosing(
  tx: Tx,
  day: { schoolId: string; date: string },
  at: Date,
  from = tx.now,
): Promise<void> {
  const booked = await tx.query(
    `select from outbox
     where school_id = $1 and job = 'close-day' and payload ->> 'date' = $2 and state = 'pending'
       and due_at > $3 and due_at <= $4 limit 1`,
    [day.schoolId, day.date, from, at],
  );
  if (booked.length === 0) enqueue(tx, day.schoolId, 'close-day', day, at);
}

/** Once a class has taken its home-time roll, any sighting of its pupils may start or move a wait. */
export async function followClosing(
  tx: Tx,
  day: { schoolId: string; date: string },
  sightings: { classId: string; rollCallId?: string | null }[],
): Promise<void> {
  const homeTime = await tx.query(
    `select from roll_call where school_id = $1 and is_home_time and (id = any($4) or exists (
       select from roll where class_id = any($3) and date = $2 and roll_call_id = roll_call.id))`,
    [
      day.schoolId,
      day.date,
      [...new Set(sightings.map(({ classId }) => classId))],
      [...new Set(sightings.flatMap(({ rollCallId }) => rollCallId ?? []))],
    ],
  );
  if (homeTime.length === 0) return;
  const soon = (minutes: number): Date => minutesAfter(tx.now, minutes);
  await bookClosing(tx, day, soon(GATHER_MINUTES), soon(COMMIT_MINUTES));
}
