import { Hold } from '#platform/entities/issues';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockClasses } from '#core/school/roster/lock-classes';
import { notFound } from '../../http/problem.js';

/** Each held family gets its first message now, even where the ladder would have waited longer. */
export async function confirmHold(tx: Tx, schoolId: string, id: string): Promise<void> {
  const hold = await tx.em.findOne(Hold, { id, schoolId });
  if (!hold) throw notFound('Hold');
  const { classId, date } = hold;
  await lockClasses(tx, [classId]);
  if (hold.endsAt <= tx.now) return;
  hold.endsAt = tx.now;
  const held = await tx.query(
    `update issue i set held_until = $4 from enrolment e
     where e.id = i.enrolment_id and i.school_id = $1 and i.date = $2 and e.class_id = $3
       and i.held_until > $4
     returning i.id as issue_id`,
    [schoolId, date, classId, tx.now],
  );
  for (const step of held) enqueue(tx, schoolId, 'ladder-step', { ...step, familyNow: true });
  announce(tx, schoolId, { stale: [{ key: 'attendance', classId }] });
}
