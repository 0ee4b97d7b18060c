import type { TripRow } from '#contracts/safety/trips';
import { needsNamedCollector } from '#domain/safety/roll';
import { isWithTrip } from '#domain/safety/trip';
import type { NewSighting, WaitingSighting } from '../../attendance/offline/post-sightings';

/** At departure, along the way, and on return: into school, or straight home. */
export const COUNTS = ['out', 'again', 'back', 'home'] as const;
export type Count = (typeof COUNTS)[number];

export const isReturn = (count: Count): boolean => count === 'back' || count === 'home';

/** `stays` is a pupil who does not go. Nothing is recorded of her. */
export type Answer = 'seen' | 'not-seen' | 'stays' | 'released';

export interface Line {
  row: TripRow;
  /** None for a pupil who needs an answer by name. */
  answer: Answer | undefined;
  isTapped: boolean;
}

export const hasLeft = (rows: TripRow[]): boolean =>
  rows.some(({ standing }) => standing !== 'not-counted');

/** Once anybody is counted, there is no second departure that could tick those who stayed. */
export function countFor(rows: TripRow[], asked: Count | undefined): Count {
  if (!hasLeft(rows)) return 'out';
  return asked && asked !== 'out' ? asked : 'again';
}

function presumed(row: TripRow, count: Count): Answer | undefined {
  const { consent, isAway, whereabouts, standing, custody } = row;
  if (count === 'out') {
    const isExpected = !isAway && (whereabouts === 'at-school' || whereabouts === 'not-arrived');
    return consent === 'yes' && isExpected ? 'seen' : 'stays';
  }
  if (standing === 'missing') return undefined;
  if (count !== 'home') return 'seen';
  return needsNamedCollector(custody) ? undefined : 'released';
}

/** What a tap makes of a pupil. A second tap takes it back. */
export function tappedAnswer(row: TripRow, count: Count): Answer {
  const usual = presumed(row, count);
  if (count === 'out') return usual === 'seen' ? 'stays' : 'seen';
  return row.standing === 'missing' ? 'seen' : 'not-seen';
}

export function linesOf(
  rows: TripRow[],
  count: Count,
  taps: Partial<Record<string, Answer>>,
): Line[] {
  return rows
    .filter(({ standing }) => count === 'out' || isWithTrip(standing))
    .map((row) => {
      const tap = taps[row.studentId];
      return { row, answer: tap ?? presumed(row, count), isTapped: tap !== undefined };
    });
}

export function sightingsOf(tripId: string, count: Count, lines: Line[]): NewSighting[] {
  return lines.flatMap(({ row: { studentId, custody }, answer: kind, isTapped }) => {
    if (!kind || kind === 'stays') return [];
    const way = custody.wayHome === 'alone' ? 'alone' : 'met';
    const to = kind === 'released' ? way : undefined;
    return { studentId, kind, to, tripId, isReturn: isReturn(count), byName: isTapped };
  });
}

function after(row: TripRow, { kind, to, byName, isReturn: isBack }: WaitingSighting): TripRow {
  const adult = row.custody.adults.find(({ id }) => id === to);
  if (kind === 'not-seen' || adult?.standing === 'barred')
    return { ...row, standing: 'missing', whereabouts: 'missing' };
  // A default tick neither ends a search nor brings back a child who has been handed over.
  if (!byName && (row.standing === 'missing' || row.standing === 'handed-over')) return row;
  const next = { ...row, search: null, handedTo: adult?.name ?? null };
  if (kind === 'released') return { ...next, standing: 'handed-over', whereabouts: 'gone-home' };
  if (isBack) return { ...next, standing: 'back', whereabouts: 'at-school' };
  return { ...next, standing: 'out', whereabouts: 'on-trip' };
}

/** The row as it will be once the server has this device's sightings of the trip, oldest first. */
export function withUnsent(row: TripRow, waiting: WaitingSighting[]): TripRow {
  return waiting.filter(({ studentId }) => studentId === row.studentId).reduce(after, row);
}
