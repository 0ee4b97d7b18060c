import { Hold } from '#platform/entities/issues';
import { announce, enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#core/attendance/lock-classes';
import { notFound } from '../http/problem.js';

export async function confirmHold(tx: Tx, schoolId: string, id: string): Promise<void> {
  const hold = await tx.em.findOne(Hold, { id, schoolId });
  if (!hold) throw notFound('Hold');
  const { classId, date } = hold;
  await lockClasses(tx, [classId]);
  if (hold.endsAt <= tx.now) return;
  hold.endsAt = tx.now;
  const held = await tx.query<{ issueId: string }>(
    `select i.id as issue_id from issue i join enrolment e on e.id = i.enrolment_id
     where i.school_id = $1 and i.date = $2 and e.class_id = $3 and not i.accounted_for`,
    [schoolId, date, classId],
  );
  for (const step of held) enqueue(tx, schoolId, 'ladder-step', step);
  announce(tx, schoolId, { stale: [{ key: 'attendance', classId }] });
}
