import { USUAL_MINUTES } from '#domain/school/buses';
import { Bus } from '#platform/entities/buses';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

export interface Stop {
  id: string;
  busId: string;
  name: string;
  position: number;
}

/** Changes to a school's buses, stops, riders and crews take turns. */
export async function lockBuses(tx: Tx, schoolId: string): Promise<void> {
  await tx.query(`select pg_advisory_xact_lock(hashtextextended('buses ' || $1::text, 0))`, [
    schoolId,
  ]);
}

export async function addBuses(
  tx: Tx,
  schoolId: string,
  buses: { id: string; name: string; usualMinutes?: number }[],
): Promise<void> {
  await tx.em.insertMany(
    Bus,
    buses.map(({ id, name, usualMinutes = USUAL_MINUTES }) => ({
      id,
      schoolId,
      name,
      usualMinutes,
    })),
  );
  // The first bus adds a page to the office's menu.
  announce(tx, schoolId, {
    stale: buses.slice(0, 1).map(({ id }) => ({ key: 'school', busId: id })),
  });
  announceBuses(
    tx,
    schoolId,
    buses.map(({ id }) => id),
  );
}

/** Adds those that are new, and renames and moves the others. */
export async function saveStops(tx: Tx, schoolId: string, stops: Stop[]): Promise<void> {
  await tx.query(
    `insert into bus_stop (school_id, id, bus_id, name, position)
     select $1, * from unnest($2::uuid[], $3::uuid[], $4::text[], $5::int[])
     on conflict (id) do update set name = excluded.name, position = excluded.position`,
    [
      schoolId,
      stops.map(({ id }) => id),
      stops.map(({ busId }) => busId),
      stops.map(({ name }) => name),
      stops.map(({ position }) => position),
    ],
  );
}

/** To the office and those buses' crews. */
export function announceBuses(tx: Tx, schoolId: string, busIds: string[]): void {
  if (busIds.length === 0) return;
  announce(tx, schoolId, { stale: [...new Set(busIds)].map((busId) => ({ key: 'buses', busId })) });
}
