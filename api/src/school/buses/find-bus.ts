import { t } from '#domain/language';
import { Bus } from '#platform/entities/buses';
import type { Sql } from '#platform/sql';
import { actsForBus } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';
import { fieldProblem, notFound } from '../../http/problem.js';

/** Finds a bus by id. It answers 404 to all but its crew, the office and the head. */
export async function findBus(sql: Sql, caller: Caller, busId: string): Promise<Bus> {
  const bus = await sql.em.findOne(Bus, { id: busId, removedAt: null });
  if (!bus || !actsForBus(caller, { schoolId: bus.schoolId, busId })) throw notFound('Bus');
  return bus;
}

/** For bus ids in a request's body, which must all be the school's own. */
export async function requireOwnBuses(
  sql: Sql,
  schoolId: string,
  ids: string[],
  field: string,
): Promise<Bus[]> {
  const buses = await sql.em.find(Bus, { id: ids, schoolId, removedAt: null });
  if (buses.length === new Set(ids).size) return buses;
  throw fieldProblem('not-found', field, t('names a bus that this school does not have'));
}
