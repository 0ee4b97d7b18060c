import { randomUUID } from 'node:crypto';
import { nameKey } from '#domain/names';
import { type Direction, MOST_STOPS } from '#domain/school/buses';
import type { Sql } from '#platform/sql';

interface Named {
  id: string;
  name: string;
  isNew?: boolean;
}
export interface KnownBus extends Named {
  stops: Named[];
}
export interface Place {
  bus: KnownBus;
  stop: Named | null;
}
export type Places = Partial<Record<Direction, Place>>;

const tidy = (name: string): string =>
  nameKey(name.replace(/[#:()/_–—]/g, ' '))
    .replace(/(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, ' ')
    .replace(/(?<!\d)0+(?=\d)/g, '');

/** "7", "07", "BUS-7" and "Route No. 7" are one bus. */
const busKey = (name: string): string =>
  tidy(name).replace(/^((school )?bus |route |rt |बस |रूट |मार्ग )*(no |number |नं |नंबर |संख्या )?/, '');

export const isSameStop = (a: string, b: string): boolean => tidy(a) === tidy(b);

/** A school's buses in memory. Planning an import adds to them as saving will. */
export class BusBook {
  private readonly found = new Map<string, KnownBus[]>();
  private readonly stopKeys = new Map<Named, string>();

  constructor(
    readonly buses: KnownBus[],
    readonly places: Map<string, Places>,
  ) {}

  /** Several if the name could mean either, as "7" does beside "Bus 7" and "Route 7". */
  named(name: string): KnownBus[] {
    const known = this.found.get(name);
    if (known) return known;
    const exact = this.buses.filter((bus) => bus.name.toLowerCase() === name.toLowerCase());
    const buses =
      exact.length > 0 ? exact : this.buses.filter((bus) => busKey(bus.name) === busKey(name));
    if (buses.length > 0) this.found.set(name, buses);
    return buses;
  }

  add(name: string): KnownBus {
    const bus = { id: randomUUID(), name, isNew: true, stops: [] };
    this.buses.push(bus);
    return bus;
  }

  findStop(bus: KnownBus, name: string): Named | null {
    const key = tidy(name);
    const alike = bus.stops.filter((stop) => {
      if (!this.stopKeys.has(stop)) this.stopKeys.set(stop, tidy(stop.name));
      return this.stopKeys.get(stop) === key;
    });
    return alike.find((stop) => stop.name === name) ?? alike[0] ?? null;
  }

  /** Null if the bus has no room for another. */
  findOrAddStop(bus: KnownBus, name: string): Named | null {
    const known = this.findStop(bus, name);
    if (known || bus.stops.length >= MOST_STOPS) return known;
    const stop = { id: randomUUID(), name, isNew: true };
    bus.stops.push(stop);
    return stop;
  }
}

export async function loadBusBook(sql: Sql, schoolId: string): Promise<BusBook> {
  const buses: KnownBus[] = await sql.query(
    `select id, name,
       (select coalesce(json_agg(json_build_object('id', id, 'name', name) order by position), '[]')
        from bus_stop where bus_id = bus.id) as stops
     from bus where school_id = $1 and removed_at is null`,
    [schoolId],
  );
  const seats = await sql.query(
    'select student_id, direction, bus_id, stop_id from bus_rider where bus_id = any($1)',
    [buses.map(({ id }) => id)],
  );
  const places = new Map<string, Places>();
  for (const { studentId, direction, busId, stopId } of seats) {
    const bus = buses.find(({ id }) => id === busId);
    const stop = bus?.stops.find(({ id }) => id === stopId) ?? null;
    if (bus) places.set(studentId, { ...places.get(studentId), [direction]: { bus, stop } });
  }
  return new BusBook(buses, places);
}
