import { t } from '#domain/language';
import { type Direction, DIRECTIONS, MOST_BUSES, MOST_STOPS } from '#domain/school/buses';
import type { Notes } from '../../files/notes.js';
import { type BusBook, isSameStop, type KnownBus, type Place, type Places } from './bus-book.js';
import type { Entry, Plan } from './plan.js';
import { NO_BUS } from './read-rides.js';

type Buses = Partial<Record<Direction, KnownBus>>;

/** Puts pupils on buses and moves them. It takes nobody off. */
export function planRides(plan: Plan, book: BusBook, notes: Notes): void {
  let unplaced = 0;
  for (const entry of plan.entries) {
    const { rides } = entry.row;
    const before = book.places.get(entry.pupil.id) ?? {};
    const buses = busesOf(entry, before, book);
    const meansToRide = rides.bus !== NO_BUS && (rides.saysRides || (rides.stop ?? rides.homeStop));
    if (meansToRide && !buses['to-school'] && !buses.home) unplaced += 1;

    const after: Places = {};
    for (const direction of DIRECTIONS) {
      const bus = buses[direction];
      if (!bus) continue;
      const place = { bus, stop: stopOf(entry, direction, bus, before, book) };
      after[direction] = place;
      if (bus !== before[direction]?.bus || place.stop !== before[direction].stop)
        plan.seats.push({ studentId: entry.pupil.id, direction, ...place });
    }
    if (!entry.isNew) noteChanges(entry, before, after);
  }
  if (unplaced > 0) {
    const what = t(
      'Pupils who seem to ride a bus that the file does not name, and are put on none',
    );
    notes.warn(null, null, `${what}: ${unplaced}`);
  }
}

function busesOf(entry: Entry, before: Places, book: BusBook): Buses {
  const { cells, rides } = entry.row;
  const kept = { 'to-school': before['to-school']?.bus, home: before.home?.bus };
  const stays = rides.bus === NO_BUS ? kept['to-school'] : undefined;
  const staysHome = (rides.homeBus ?? rides.bus) === NO_BUS ? kept.home : undefined;
  const name = (stays ?? staysHome)?.name;
  if (name) {
    const why = t(
      "This pupil rides {{name}}, and an import takes nobody off a bus. Do that on the pupil's page.",
      { name },
    );
    cells.warn(stays ? 'bus' : 'homeBus', why);
  }

  const bus = rides.bus ? findOrAddBus(entry, 'bus', rides.bus, book) : undefined;
  if (rides.homeBus !== null) {
    const home = rides.homeBus ? findOrAddBus(entry, 'homeBus', rides.homeBus, book) : undefined;
    const isOnlyColumn = !cells.header('bus') && !kept.home;
    return {
      'to-school': bus ?? kept['to-school'] ?? (isOnlyColumn ? home : undefined),
      home: home ?? kept.home,
    };
  }
  // One name cannot say that a pupil rides one way, or two buses, so what the office has set stays.
  if (!bus || bus === kept['to-school'] || bus === kept.home) return kept;
  if (!kept['to-school'] && !kept.home) return { 'to-school': bus, home: bus };
  return { 'to-school': kept['to-school'] && bus, home: kept.home && bus };
}

function findOrAddBus(
  { row: { cells } }: Entry,
  field: 'bus' | 'homeBus',
  name: string,
  book: BusBook,
): KnownBus | undefined {
  const [bus, other] = book.named(name);
  if (bus && other) {
    const names = { one: bus.name, other: other.name };
    cells.error(
      field,
      t('This could be {{one}} or {{other}}. Please write its whole name.', names),
    );
  }
  if (bus || book.buses.length < MOST_BUSES) return bus ?? book.add(name);
  cells.error(field, t('A school has at most {{max}} buses', { max: MOST_BUSES }));
  return undefined;
}

function stopOf(
  { row: { cells, rides } }: Entry,
  direction: Direction,
  bus: KnownBus,
  before: Places,
  book: BusBook,
): Place['stop'] {
  const [morning, home] = [before['to-school']?.stop, before.home?.stop];
  const own = before[direction]?.stop;
  const hasOwnHomeStop =
    morning && home && before.home?.bus === bus && !isSameStop(morning.name, home.name);
  // The cell for one direction also serves the other, but not if it only repeats what is stored.
  const ifNew = (name: string | null, stored: Place['stop'] | undefined): string | null =>
    name && stored && before[direction]?.bus === bus && isSameStop(name, stored.name) ? null : name;
  const name =
    direction === 'home'
      ? (rides.homeStop ?? (hasOwnHomeStop ? null : ifNew(rides.stop, morning)))
      : (rides.stop ?? (own ? null : ifNew(rides.homeStop, home)));
  const stop = name ? book.findOrAddStop(bus, name) : null;
  if (name && !stop) {
    const message = t('A bus has at most {{max}} stops', { max: MOST_STOPS });
    cells.warn('stop', t('{{message}}. It was left out.', { message }));
  }
  return stop ?? (own ? book.findStop(bus, own.name) : null);
}

function noteChanges({ changes }: Entry, before: Places, after: Places): void {
  const words = (place?: Place): string | null =>
    place ? [place.bus.name, place.stop?.name].filter(Boolean).join(', ') : null;
  const [morning, home] = DIRECTIONS.map((direction) => {
    const [from, to] = [words(before[direction]), words(after[direction])];
    return to && to !== from ? { from, to } : null;
  });
  if (morning && morning.from === home?.from && morning.to === home.to) {
    changes.push({ what: t('Bus and stop'), ...morning });
    return;
  }
  if (morning) changes.push({ what: t('Bus to school'), ...morning });
  if (home) changes.push({ what: t('Bus home'), ...home });
}
