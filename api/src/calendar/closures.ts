import { randomUUID } from 'node:crypto';
import type { Page } from '#contracts/fields';
import type { Parsed } from '#contracts/routes';
import type { ClosureView } from '#contracts/school';
import { Closure, ClosureClass, School, SchoolClass } from '#platform/entities/schools';
import { announce, enqueue } from '#platform/outbox';
import type { Sql, Tx } from '#platform/sql';
import { requireOwnClasses } from '../access/find-class.js';
import { earliestFirst, readPage } from '../http/paging.js';
import { notFound } from '../http/problem.js';
import { readSchoolDay } from '../school/find-school.js';
import { lockSchool } from '../school/lock-school.js';
import { tellFamilies, tellOfReopening } from './tell-families.js';

export function listClosures(
  sql: Sql,
  schoolId: string,
  query: Parsed<'GET /calendar/closures', 'query'>,
): Promise<Page<ClosureView>> {
  return readPage(sql, query, {
    select: `id, name, first_day as "from", last_day as "to",
      case when not whole_school then array(select class_id from closure_class where closure_id = id) end as class_ids`,
    from: 'closure',
    where: 'school_id = $1 and last_day >= $2 and first_day <= $3',
    key: [earliestFirst('first_day'), 'id'],
    values: [schoolId, query.from ?? '-infinity', query.to ?? 'infinity'],
  });
}

/** Takes the days out of percentages and stops new issues on them. Open issues stay open. */
export async function declareClosure(
  tx: Tx,
  schoolId: string,
  { from, to, name, classIds, notify }: Parsed<'POST /calendar/closures', 'body'>,
): Promise<{ id: string }> {
  const { em } = tx;
  if (classIds) await requireOwnClasses(tx, schoolId, classIds, 'classIds');
  await lockSchool(tx, schoolId);
  // A double click must not mail every family twice.
  const { items } = await listClosures(tx, schoolId, { from, to, limit: 500 });
  const which = (ids?: string[] | null): string => [...new Set(ids)].sort().join();
  const same = items.find(
    (each) =>
      each.from === from &&
      each.to === to &&
      each.name === name &&
      which(each.classIds) === which(classIds),
  );
  if (same) return { id: same.id };

  const school = await em.findOneOrFail(School, schoolId);
  school.calendarSetAt ??= tx.now;
  const closure = em.create(Closure, {
    id: randomUUID(),
    schoolId,
    name,
    firstDay: from,
    lastDay: to,
    wholeSchool: !classIds,
    familiesTold: notify && Boolean(school.approvedAt),
  });
  await em.flush();
  await em.insertMany(
    ClosureClass,
    [...new Set(classIds)].map((classId) => ({ schoolId, closureId: closure.id, classId })),
  );
  await spreadWord(tx, closure, 'closure');
  return { id: closure.id };
}

export async function cancelClosure(tx: Tx, schoolId: string, id: string): Promise<void> {
  await lockSchool(tx, schoolId);
  const closure = await tx.em.findOne(Closure, { id, schoolId });
  if (!closure) throw notFound('Closure');
  await spreadWord(tx, closure, 'closure-cancelled');
  tx.em.remove(closure);
}

async function spreadWord(
  tx: Tx,
  closure: Closure,
  type: 'closure' | 'closure-cancelled',
): Promise<void> {
  const { em } = tx;
  const { schoolId, name, wholeSchool, firstDay: from, lastDay: to } = closure;
  const { school, today } = await readSchoolDay(tx, schoolId);
  const named = (await em.find(ClosureClass, { closureId: closure.id })).map(
    ({ classId }) => classId,
  );
  const classes = await em.find(SchoolClass, wholeSchool ? { schoolId } : { id: named });

  for (const { id: classId } of classes) {
    enqueue(tx, schoolId, 'recount', { classId, from, to });
    // Today's marks raised nothing while the day was closed.
    if (type === 'closure-cancelled' && from <= today && today <= to)
      enqueue(tx, schoolId, 'compare', { classId, date: today });
  }
  if (closure.familiesTold && to >= today) {
    if (type === 'closure')
      await tellFamilies(tx, school, { name, from, to, wholeSchool }, classes, type);
    else await tellOfReopening(tx, school, closure, classes, today);
  }
  announce(tx, schoolId, { stale: [{ key: 'attendance' }, { key: 'school' }] });
}
