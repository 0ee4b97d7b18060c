import type { RollRow } from '#contracts/safety/rolls';
import { wasSeenAtSchool } from '#domain/marks';
import { needsNamedCollector } from '#domain/safety/roll';
import { goesByBus } from '#domain/school/custody';
import type { NewSighting } from '../../attendance/offline/post-sightings';
import type { Roll } from './queries';

/** `seen` is here, or with a place elsewhere. `to` is an adult's id, `alone` or `met`. */
export type Answer =
  { kind: 'seen'; place?: string } | { kind: 'not-seen' } | { kind: 'released'; to: string };

export interface Line {
  row: RollRow;
  /** None for a pupil who is missing or shown apart, until the teacher gives one. */
  answer: Answer | undefined;
  /** A `tap` is an answer by name. It and a `default` are yet to be saved. */
  from: 'tap' | 'default' | 'record';
}

export const isOnRoll = ({ standing }: RollRow): boolean =>
  standing === 'expected' || standing === 'missing';

/** A rider stays at school until the bus comes. */
function presumed({ custody }: RollRow, isHomeTime: boolean): Answer {
  if (!isHomeTime || goesByBus(custody) || needsNamedCollector(custody)) return { kind: 'seen' };
  return { kind: 'released', to: custody.wayHome === 'alone' ? 'alone' : 'met' };
}

export function lineOf(
  row: RollRow,
  { rollCallId, isHomeTime }: Pick<Roll, 'rollCallId' | 'isHomeTime'>,
  tap: Answer | undefined,
): Line {
  // She may have been collected since she was tapped as not seen.
  if (tap && (isOnRoll(row) || tap.kind !== 'not-seen')) return { row, answer: tap, from: 'tap' };
  if (row.standing !== 'expected') return { row, answer: undefined, from: 'record' };
  const recorded = row.sightings.findLast((each) => each.rollCallId === rollCallId);
  if (!recorded) return { row, answer: presumed(row, isHomeTime), from: 'default' };
  const isUnseen = recorded.kind === 'not-seen' && row.whereabouts === 'not-arrived';
  const seen = { kind: 'seen', place: recorded.place ?? undefined } as const;
  return { row, answer: isUnseen ? { kind: 'not-seen' } : seen, from: 'record' };
}

export function sightingsOf(lines: Line[]): NewSighting[] {
  return lines.flatMap(({ row, answer, from }) =>
    answer && from !== 'record'
      ? { ...answer, studentId: row.studentId, byName: from === 'tap' }
      : [],
  );
}

/** Not seeing a pupil alarms people only if something shows that she came. */
export function raisesAlarm({ row, answer }: Line): boolean {
  const { whereabouts, schoolStatus, parentStatus } = row;
  const came =
    whereabouts === 'at-school' ||
    whereabouts === 'on-bus' ||
    wasSeenAtSchool(schoolStatus ?? parentStatus);
  return answer?.kind === 'not-seen' && came;
}

export function endsSearch({ row, answer }: Line): boolean {
  return row.standing === 'missing' && answer !== undefined && answer.kind !== 'not-seen';
}

/** At home time: she would have been sent home, but for a bar or an unread custody note. */
export function awaitsCollector({ row: { custody }, answer }: Line, isHomeTime: boolean): boolean {
  return (
    isHomeTime && answer?.kind === 'seen' && !custody.ridesHome && needsNamedCollector(custody)
  );
}
