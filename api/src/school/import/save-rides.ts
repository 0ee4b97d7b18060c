import { addBuses, saveStops } from '#core/school/buses/save-buses';
import { saveSeats } from '#core/school/buses/save-riders';
import type { Tx } from '#platform/sql';
import type { Plan } from './plan.js';

export async function savePlannedRides(tx: Tx, schoolId: string, { seats }: Plan): Promise<void> {
  if (seats.length === 0) return;
  const buses = [...new Set(seats.map(({ bus }) => bus))];
  await addBuses(
    tx,
    schoolId,
    buses.filter(({ isNew }) => isNew),
  );
  const stops = buses.flatMap(({ id: busId, stops }) =>
    stops.flatMap(({ id, name, isNew }, position) => (isNew ? { id, busId, name, position } : [])),
  );
  await saveStops(tx, schoolId, stops);
  await saveSeats(
    tx,
    schoolId,
    seats.map(({ bus, stop, ...seat }) => ({ ...seat, busId: bus.id, stopId: stop?.id ?? null })),
  );
}
