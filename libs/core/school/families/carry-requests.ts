import { claimFits } from '#domain/names';
import { GuardianLink, Student } from '#platform/entities/roster';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { Move } from '../roster/moves.js';

/**
 * A parent's waiting request names a class, and the office picks the pupil from that class. So when
 * all the pupils whom the name fits move to one other class, the request goes with them.
 */
export async function carryRequests(tx: Tx, schoolId: string, moves: Move[]): Promise<void> {
  const { em } = tx;
  const requests = await em.find(GuardianLink, { schoolId, status: 'pending' });
  if (requests.length === 0) return;
  const pupils = await em.find(Student, { schoolId }, { fields: ['name'] });
  const names = new Map(pupils.map(({ id, name }) => [id, name]));
  const byClass = Map.groupBy(moves, ({ from }) => from.classId);
  for (const request of requests) {
    const fitting = (byClass.get(request.typedClassId) ?? []).filter(({ studentId }) =>
      request.studentId
        ? request.studentId === studentId
        : claimFits(request.typedName, names.get(studentId) ?? ''),
    );
    const [classId, other] = new Set(fitting.map(({ to }) => to.classId));
    if (classId && !other) request.typedClassId = classId;
  }
  announce(tx, schoolId, { stale: [{ key: 'links' }] });
}
