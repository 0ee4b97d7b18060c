import type { RollRow } from '#contracts/safety/rolls';
import type { Status } from '#domain/marks';
import { standingOnRoll } from '#domain/safety/roll';
import { isWithin } from '#domain/school/calendar';
import { type HandedTo, isTap } from '#domain/sightings';
import type { WaitingSighting } from '../../attendance/offline/post-sightings';

/** A row that was read on an earlier day. Its leave and custody still hold, and so does a search. */
export function onLaterDay(row: RollRow, today: string): RollRow {
  const onLeave = row.leave.some((period) => isWithin(today, period));
  const whereabouts = row.search ? 'missing' : 'not-arrived';
  return { ...row, whereabouts, onLeave, schoolStatus: null, parentStatus: null, sightings: [] };
}

function handedToOf({ custody }: RollRow, to: string): HandedTo {
  if (to === 'alone' || to === 'met') return to;
  return custody.adults.find(({ id }) => id === to)?.standing === 'barred' ? 'barred' : 'permitted';
}

function after(row: RollRow, waiting: WaitingSighting): RollRow {
  const { kind, byName, to, place, roll, runId, tripId, observedAt } = waiting;
  const sighting = {
    ...{ kind, byName, place: place ?? null, at: new Date(observedAt).toISOString() },
    direction: null,
    rollCallId: roll?.rollCallId ?? null,
    handedTo: to ? handedToOf(row, to) : null,
    toName: row.custody.adults.find(({ id }) => id === to)?.name ?? null,
  };
  const next = { ...row, sightings: [...row.sightings, sighting] };
  // What a tap or a bus's tick means depends on more than this list knows.
  if (isTap(kind) || (runId && kind !== 'released')) return row;
  if (kind === 'not-seen' || sighting.handedTo === 'barred')
    return { ...next, whereabouts: 'missing' };
  // A default tick neither ends a search nor brings back a child who has gone.
  const isThere = standingOnRoll(row) === 'expected' || row.whereabouts === 'not-arrived';
  const isCarrier = Boolean(runId ?? tripId) && row.whereabouts.startsWith('on-');
  if (!byName && !isThere && !isCarrier) return next;
  const seen = tripId && !('isReturn' in waiting && waiting.isReturn) ? 'on-trip' : 'at-school';
  return { ...next, search: null, whereabouts: kind === 'released' ? 'gone-home' : seen };
}

/** The row as it will be once the server has this device's register and sightings. */
export function withUnsent(
  row: RollRow,
  mark: Status | undefined,
  waiting: WaitingSighting[],
): RollRow {
  const own = waiting.filter(({ studentId }) => studentId === row.studentId);
  const known = own.reduce(after, { ...row, schoolStatus: mark ?? row.schoolStatus });
  return { ...known, standing: standingOnRoll(known) };
}
