import { randomUUID } from 'node:crypto';
import type { Parsed } from '#contracts/routes';
import type { BusView } from '#contracts/school/buses';
import { addBuses, announceBuses, lockBuses, saveStops } from '#core/school/buses/save-buses';
import { setCrew } from '#core/school/buses/save-crew';
import { dropSeats } from '#core/school/buses/save-riders';
import { t } from '#domain/language';
import { DIRECTIONS, MOST_BUSES } from '#domain/school/buses';
import { Bus } from '#platform/entities/buses';
import { Staff } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { readBus } from './buses.queries.js';
import { findBus } from './find-bus.js';
import { addRiders } from './manage-riders.js';

type Changes = Parsed<'PATCH /buses/:id', 'body'>;

export async function createBus(
  tx: Tx,
  caller: StaffCaller,
  { name, usualMinutes, stops, crewIds = [], studentIds }: Parsed<'POST /buses', 'body'>,
): Promise<BusView> {
  const { schoolId } = caller;
  await lockBuses(tx, schoolId);
  if ((await tx.em.count(Bus, { schoolId, removedAt: null })) >= MOST_BUSES)
    throw new Problem('in-use', t('A school has at most {{max}} buses', { max: MOST_BUSES }));
  const id = randomUUID();
  await checkNameIsFree(tx, schoolId, id, name);
  await addBuses(tx, schoolId, [{ id, name, usualMinutes }]);
  await replaceStops(
    tx,
    schoolId,
    id,
    stops.map((stop) => ({ name: stop })),
  );
  await replaceCrew(tx, schoolId, id, crewIds);
  return addRiders(tx, caller, id, { studentIds, directions: [...DIRECTIONS] });
}

export async function changeBus(
  tx: Tx,
  caller: StaffCaller,
  id: string,
  { name, usualMinutes, stops, crewIds }: Changes,
): Promise<BusView> {
  const { schoolId } = caller;
  await lockBuses(tx, schoolId);
  const bus = await findBus(tx, caller, id);
  if (name) await checkNameIsFree(tx, schoolId, id, name);
  bus.name = name ?? bus.name;
  bus.usualMinutes = usualMinutes ?? bus.usualMinutes;
  await tx.em.flush();
  if (stops) await replaceStops(tx, schoolId, id, stops);
  if (crewIds) await replaceCrew(tx, schoolId, id, crewIds);
  announceBuses(tx, schoolId, [id]);
  return readBus(tx, schoolId, id);
}

export async function removeBus(tx: Tx, caller: StaffCaller, id: string): Promise<void> {
  const { schoolId } = caller;
  await lockBuses(tx, schoolId);
  const bus = await findBus(tx, caller, id);
  // Waits for a run that is being started, whose foreign key holds this row.
  await tx.query('select from bus where id = $1 for update', [id]);
  const open = await tx.query('select from bus_run where bus_id = $1 and ended_at is null', [id]);
  if (open.length > 0)
    throw new Problem('in-use', t('This bus is on a run. End the run before you remove the bus.'));
  await dropSeats(tx, schoolId, { busId: id });
  await setCrew(tx, schoolId, id, []);
  bus.removedAt = tx.now;
  announceBuses(tx, schoolId, [id]);
}

async function checkNameIsFree(tx: Tx, schoolId: string, id: string, name: string): Promise<void> {
  const namesakes = await tx.query(
    'select from bus where school_id = $1 and id <> $2 and lower(name) = lower($3) and removed_at is null',
    [schoolId, id, name],
  );
  if (namesakes.length > 0) throw fieldProblem('duplicate', 'name', t('Another bus has this name'));
}

/** A stop that comes without an id is the stored one of that name, if there is one. */
async function replaceStops(
  tx: Tx,
  schoolId: string,
  busId: string,
  asked: NonNullable<Changes['stops']>,
): Promise<void> {
  const stored = await tx.query('select id, name from bus_stop where bus_id = $1', [busId]);
  const unclaimed = stored.filter(({ id }) => !asked.some((stop) => stop.id === id));
  const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const stops = asked.map(({ id, name }, position) => {
    const earlier = asked.slice(0, position);
    if (earlier.some((other) => isSame(other.name, name) || (id && other.id === id)))
      throw fieldProblem('duplicate', 'stops', t('The stop {{name}} is listed twice', { name }));
    if (id && !stored.some((stop) => stop.id === id))
      throw fieldProblem('not-found', 'stops', t('names a stop that this bus does not have'));
    const known = id ?? unclaimed.find((stop) => isSame(stop.name, name))?.id;
    return { id: known ?? randomUUID(), busId, name, position };
  });
  await tx.query('delete from bus_stop where bus_id = $1 and id <> all($2)', [
    busId,
    stops.map(({ id }) => id),
  ]);
  await saveStops(tx, schoolId, stops);
}

async function replaceCrew(tx: Tx, schoolId: string, busId: string, ids: string[]): Promise<void> {
  if ((await tx.em.count(Staff, { schoolId, accountId: ids })) < new Set(ids).size)
    throw fieldProblem('not-found', 'crewIds', t('names someone who is not on your staff'));
  await setCrew(tx, schoolId, busId, ids);
}
