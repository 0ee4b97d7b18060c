import { type Status, wasSeenAtSchool } from '../marks.js';
import { isTap, type SightingKind } from '../sightings.js';
import { PupilDay } from './pupil-day.js';
import { type Alarm, isDefaultTick, isDoubleTap, type Sighted } from './sighted.js';

/** `left` is out of the gate by a card's tap, with nobody named. */
export const WHEREABOUTS = [
  'not-arrived',
  'on-bus',
  'at-school',
  'on-trip',
  'left',
  'gone-home',
  'missing',
] as const;
export type State = (typeof WHEREABOUTS)[number];

/** All that is known of one pupil's day. */
export interface DayRecord<Sighting extends Sighted = Sighted> {
  /** In any order, and perhaps repeated. */
  sightings: Sighting[];
  /** The school's marks that were made on the day, oldest first. The last one stands. */
  marks: { status: Status; at: Date }[];
  /** When a guardian said that the child had left for school. */
  expectedAt: Date | null;
  /** When a search last ended with no sighting, as by both sides resolving. */
  answeredAt: Date | null;
  /** When she may go out of the gate with no release, as at home time or with a pass. */
  openGate: { from: Date; until: Date | null }[];
}

export interface Whereabouts<Sighting extends Sighted = Sighted> {
  state: State;
  since: Date | null;
  /** The run or the trip that she is on, or was on when she went missing. */
  runId: string | null;
  tripId: string | null;
  /** The sighting that put her there. */
  carriedBy: Sighting | null;
  /** The evidence that the child is missing which nobody has answered, oldest first. */
  alarms: Alarm<Sighting>[];
  /** The evidence that a person has since answered. */
  answered: Alarm<Sighting>[];
  /** The last `seen` or `released` by name, unless something has since put it in doubt. */
  answer: Sighting | null;
  /** The release with which the child has gone home, even one of a batch, unless it is a default tick. */
  release: Sighting | null;
  /** How she came by bus or gate, unless she has gone since. */
  arrival: Sighting | null;
  /** That arrival, if she had been saved absent and nobody inside has seen her yet. */
  awaited: Sighting | null;
  /** When the register first had the child in school. */
  markedInAt: Date | null;
}

type Moment<Sighting> = { at: Date } & (
  | { type: 'registered' | 'expected' | 'answered' | 'marked-away' }
  | { type: 'marked-in'; status: Status }
  | { type: SightingKind; sighting: Sighting }
);

/** Of two things at one instant, the one that is later here counts as later. So a doubt wins a tie. */
const TIES: Moment<never>['type'][] = [
  ...(['registered', 'marked-in', 'expected', 'boarded', 'gate-in', 'seen', 'released'] as const),
  ...(['gate-out', 'marked-away', 'not-seen', 'answered'] as const),
];

/** Where a pupil is. It goes by when things were observed, so the order of their arrival is of no account. */
export function whereaboutsOf<Sighting extends Sighted>(
  record: DayRecord<Sighting>,
): Whereabouts<Sighting> {
  const day = new PupilDay<Sighting>();
  const taps = record.sightings.filter(({ kind, isVoided }) => isTap(kind) && !isVoided);
  for (const moment of momentsOf(record)) {
    const { at } = moment;
    if ('sighting' in moment) {
      day.sight(moment.sighting, {
        isGateOpen: record.openGate.some(({ from, until }) => from <= at && at <= (until ?? at)),
        isDoubleTap: isDoubleTap(moment.sighting, taps),
      });
    } else if (moment.type === 'marked-in') day.markIn(moment.status, at);
    else if (moment.type === 'marked-away') day.markAway(at);
    else if (moment.type === 'registered') day.register();
    else if (moment.type === 'expected') day.expect();
    else day.endSearch();
  }
  const { place, since, carriedBy, alarms, answered, answer, release, arrival, awaited } = day;
  return {
    ...(alarms[0] ? { state: 'missing', since: alarms[0].at } : { state: place, since }),
    ...{ runId: carriedBy?.runId ?? null, tripId: carriedBy?.tripId ?? null, carriedBy },
    ...{ alarms, answered, answer, release, arrival, awaited, markedInAt: day.markedInAt },
  };
}

export function isAwayMark(status: Status | null | undefined): boolean {
  return status === 'absent' || status === 'leave';
}

function momentsOf<Sighting extends Sighted>(record: DayRecord<Sighting>): Moment<Sighting>[] {
  const { marks, expectedAt, answeredAt } = record;
  // A correction from "present" to "late" leaves the time of arrival. One to "absent" voids it.
  const markedIn = marks[marks.findLastIndex(({ status }) => !wasSeenAtSchool(status)) + 1];
  const markedAway = marks[marks.findLastIndex(({ status }) => !isAwayMark(status)) + 1];
  const neverCameAt = markedIn ? undefined : marks.at(-1)?.at;
  const sightings = [...new Map(record.sightings.map((each) => [each.id, each])).values()]
    .filter(({ isVoided }) => !isVoided)
    .filter((each) => !(neverCameAt && isDefaultTick(each) && each.observedAt <= neverCameAt))
    .sort((a, b) => (a.id < b.id ? -1 : 1));

  const moments: Moment<Sighting>[] = sightings.map((sighting) => ({
    type: sighting.kind,
    at: sighting.observedAt,
    sighting,
  }));
  if (marks[0]) moments.push({ type: 'registered', at: marks[0].at });
  if (markedIn) moments.push({ type: 'marked-in', ...markedIn });
  if (markedAway) moments.push({ type: 'marked-away', at: markedAway.at });
  if (expectedAt) moments.push({ type: 'expected', at: expectedAt });
  if (answeredAt) moments.push({ type: 'answered', at: answeredAt });
  return moments.sort((a, b) => +a.at - +b.at || TIES.indexOf(a.type) - TIES.indexOf(b.type));
}

/** Now, for a reply to all that is on record, even if another process's clock is a little ahead. */
export function timeAfter({ sightings, answeredAt }: DayRecord, now: Date): Date {
  const times = [answeredAt ?? 0, ...sightings.map(({ observedAt }) => observedAt)];
  return new Date(Math.max(+now, ...times.map((time) => +time + 1)));
}
