import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import { Closure, ClosureClass, SchoolClass } from '#platform/entities/schools';
import { announce, enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { fieldProblem } from '../http/problem.js';

/** Takes the days out of percentages and stops new issues on them. Open issues stay open. */
export async function declareClosure(
  tx: Tx,
  schoolId: string,
  { from, to, name, classIds }: Parsed<'POST /calendar/closures', 'body'>,
): Promise<{ id: string }> {
  const own = (await tx.em.find(SchoolClass, { schoolId })).map((each) => each.id);
  if (classIds?.some((classId) => !own.includes(classId))) {
    throw fieldProblem('not-found', 'classIds', 'names a class that this school does not have');
  }
  const id = randomUUID();
  await tx.em.insert(Closure, {
    id,
    schoolId,
    name,
    firstDay: from,
    lastDay: to,
    wholeSchool: !classIds,
  });
  for (const classId of new Set(classIds ?? own)) {
    if (classIds) await tx.em.insert(ClosureClass, { schoolId, closureId: id, classId });
    enqueue(tx, schoolId, 'recount', { classId, from, to });
  }
  announce(tx, schoolId, { stale: [{ key: 'attendance' }] });
  return { id };
}
