import { addDays } from '#domain/days';
import type { StatusCounts } from '#domain/marks';
import { enqueue } from '#platform/outbox/enqueue';
import type { App } from './app.js';

/** A mark a day, in the order given, ending on `last`. The worker then counts them. */
export async function addHistory(
  app: App,
  pupil: { id: string; classId: string },
  counts: StatusCounts,
  last = app.today(),
) {
  const statuses = Object.entries(counts).flatMap(([status, n]) => Array(n).fill(status));
  const from = addDays(last, 1 - statuses.length);
  await app.db.transaction(async (tx) => {
    const [{ schoolId }] = await tx.query(
      `insert into mark (school_id, student_id, enrolment_id, date, side, status, locked, marked_at)
       select school_id, student_id, id, $2::date + n::int - 1, 'school', status, true, $4
       from enrolment, unnest($3::text[]) with ordinality as marks(status, n)
       where student_id = $1 returning school_id`,
      [pupil.id, from, statuses, tx.now],
    );
    enqueue(tx, schoolId, 'recount', { classId: pupil.classId, from, to: last });
  });
  await app.settled();
}
