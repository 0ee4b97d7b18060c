import { randomUUID } from 'node:crypto';
import type { Page } from '#contracts/fields';
import type { Parsed, Reply } from '#contracts/routes';
import type { ClosureView } from '#contracts/school/settings';
import type { Span } from '#domain/school/calendar';
import { Circular } from '#platform/entities/circulars';
import { Closure, ClosureClass, SchoolClass } from '#platform/entities/schools';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { lockSchool, noteCalendarSet } from '#core/school/settings/school';
import type { StaffCaller } from '../../http/caller.js';
import { earliestFirst, readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';
import { requireOwnClasses } from '../access/find-class.js';
import { isLeft } from '../circulars/read-reach.js';
import { readSchoolDay } from '../settings/find-school.js';
import { type News, reachOf, tellFamilies } from './tell-families.js';

export function listClosures(
  sql: Sql,
  schoolId: string,
  query: Parsed<'GET /calendar/closures', 'query'>,
): Promise<Page<ClosureView>> {
  return readPage(
    sql,
    query,
    `select id, name, first_day as "from", last_day as "to",
       id::text in (select c.closure->>'id' from circular c where c.school_id = $1 and kind = 'closure') is true as has_reach,
      case when not whole_school then array(select class_id from closure_class where closure_id = id) end as class_ids,
       jsonb_build_array(${earliestFirst('first_day')}, id) as sort_key
     from closure
     where school_id = $1 and last_day >= $2 and first_day <= $3`,
    [schoolId, query.from ?? '-infinity', query.to ?? 'infinity'],
  );
}

/** Takes the days out of percentages and stops new issues on them. Open issues stay open. */
export async function declareClosure(
  tx: Tx,
  caller: StaffCaller,
  { from, to, name, classIds, notify }: Parsed<'POST /calendar/closures', 'body'>,
): Promise<Reply<'POST /calendar/closures'>> {
  const { schoolId } = caller;
  if (classIds) await requireOwnClasses(tx, schoolId, classIds, 'classIds');
  await lockSchool(tx, schoolId);
  const days = { schoolId, name, firstDay: from, lastDay: to, wholeSchool: !classIds };
  const named = new Set(classIds);
  // A double click must not mail every family twice.
  const closure = (await findSame(tx, days, named)) ?? (await addClosure(tx, days, named));
  const day = await readSchoolDay(tx, schoolId);
  if (notify && !closure.familiesTold && to >= day.today && day.school.approvedAt) {
    Object.assign(closure, { familiesTold: true, toldAt: tx.now });
    await tellFamilies(tx, caller, closure, await newsOf(tx, closure));
  }
  return { id: closure.id, told: closure.familiesTold };
}

type Days = Pick<Closure, 'schoolId' | 'name' | 'firstDay' | 'lastDay' | 'wholeSchool'>;

async function findSame(tx: Tx, days: Days, classIds: Set<string>): Promise<Closure | undefined> {
  for (const closure of await tx.em.find(Closure, days)) {
    const named = await tx.em.find(ClosureClass, { closureId: closure.id });
    if (named.length === classIds.size && named.every(({ classId }) => classIds.has(classId)))
      return closure;
  }
  return undefined;
}

async function addClosure(tx: Tx, days: Days, classIds: Set<string>): Promise<Closure> {
  const { schoolId, firstDay: from, lastDay: to } = days;
  await noteCalendarSet(tx, schoolId);
  const closure = tx.em.create(Closure, { ...days, id: randomUUID(), familiesTold: false });
  await tx.em.flush();
  await tx.em.insertMany(
    ClosureClass,
    [...classIds].map((classId) => ({ schoolId, closureId: closure.id, classId })),
  );
  recountDays(tx, schoolId, await classesOf(tx, closure), { from, to });
  return closure;
}

export async function readClosureReach(
  sql: Sql,
  caller: StaffCaller,
  id: string,
): Promise<Reply<'GET /calendar/closures/:id/reach'>> {
  const { schoolId } = caller;
  const { lastDay } = await findClosure(sql, schoolId, id);
  const { today } = await readSchoolDay(sql, schoolId);
  const news = await sql.em.findOne(Circular, { schoolId, kind: 'closure', closure: { id } });
  if (!news || lastDay < today)
    return { isKnown: false, noticeId: null, waiting: 0, notReached: [] };
  const pupils = await reachOf(sql, caller, news);
  return {
    isKnown: true,
    noticeId: news.id,
    waiting: pupils.filter(({ standing }) => standing === 'waiting').length,
    notReached: pupils.filter(isLeft),
  };
}

async function newsOf(sql: Sql, closure: Closure): Promise<News> {
  const { firstDay: from, lastDay: to, wholeSchool } = closure;
  return { type: 'closure', from, to, wholeSchool, classes: await classesOf(sql, closure) };
}

export async function findClosure({ em }: Sql, schoolId: string, id: string): Promise<Closure> {
  const closure = await em.findOne(Closure, { id, schoolId });
  if (!closure) throw notFound('Closure');
  return closure;
}

export async function classesOf({ em }: Sql, closure: Closure): Promise<SchoolClass[]> {
  if (closure.wholeSchool) return em.find(SchoolClass, { schoolId: closure.schoolId });
  const named = await em.find(ClosureClass, { closureId: closure.id });
  const ids = named.map(({ classId }) => classId);
  return em.find(SchoolClass, { id: ids }, { orderBy: { grade: 'asc', section: 'asc' } });
}

/** For days that have just been closed or opened. */
export function recountDays(tx: Tx, schoolId: string, classes: SchoolClass[], days: Span): void {
  for (const { id: classId } of classes) enqueue(tx, schoolId, 'recount', { classId, ...days });
  announce(tx, schoolId, { stale: [{ key: 'attendance' }, { key: 'school' }] });
}
