import type { Evidence } from '../causes.js';
import { type Status, wasSeenAtSchool } from '../marks.js';
import type { HandedTo, SightingKind, Source } from '../sightings.js';

export const WHEREABOUTS = ['not-arrived', 'at-school', 'gone-home', 'missing'] as const;
export type State = (typeof WHEREABOUTS)[number];

export interface Sighted {
  id: string;
  kind: SightingKind;
  source: Source;
  /** A person's own answer about this one child, as against a default tick or a bulk action. */
  byName: boolean;
  observedAt: Date;
  handedTo: HandedTo | null;
  isVoided: boolean;
}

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
}

export interface Alarm<Sighting extends Sighted = Sighted> {
  cause: Evidence['cause'];
  sighting: Sighting;
}

export interface Whereabouts<Sighting extends Sighted = Sighted> {
  state: State;
  since: Date | null;
  /** The evidence that the child is missing which nobody has answered, oldest first. */
  alarms: Alarm<Sighting>[];
  /** The evidence that a person has since answered. */
  answered: Alarm<Sighting>[];
  /** The last `seen` or `released` by name, unless something has since put it in doubt. */
  answer: Sighting | null;
  /** The release with which the child has gone home, even one of a batch, unless it is a default tick. */
  release: Sighting | null;
  /** When the register first had the child in school. */
  markedInAt: Date | null;
}

type Moment<Sighting> = { at: Date } & (
  | { type: 'registered' | 'expected' | 'answered' }
  | { type: 'marked-in'; status: Status }
  | { type: SightingKind; sighting: Sighting }
);

/** Of two things at one instant, the one that is later here counts as later. So a doubt wins a tie. */
const TIES = ['registered', 'marked-in', 'expected', 'seen', 'released', 'not-seen', 'answered'];

/** Where a pupil is. It goes by when things were observed, so the order of their arrival is of no account. */
export function whereaboutsOf<Sighting extends Sighted>(
  record: DayRecord<Sighting>,
): Whereabouts<Sighting> {
  const day = new Day<Sighting>();
  for (const moment of momentsOf(record)) day.pass(moment);
  const { place, since, alarms, answered, answer, release, markedInAt } = day;
  const facts = { alarms, answered, answer, release, markedInAt };
  return alarms[0]
    ? { state: 'missing', since: alarms[0].sighting.observedAt, ...facts }
    : { state: place, since, ...facts };
}

/** A roll starts with everyone here, so such a tick says less than any other sighting. */
function isDefaultTick({ kind, source, byName }: Sighted): boolean {
  return source === 'roll' && !byName && kind !== 'not-seen';
}

function momentsOf<Sighting extends Sighted>(record: DayRecord<Sighting>): Moment<Sighting>[] {
  const { marks, expectedAt, answeredAt } = record;
  // A correction from "present" to "late" leaves the time of arrival. One to "absent" voids it.
  const markedIn = marks[marks.findLastIndex(({ status }) => !wasSeenAtSchool(status)) + 1];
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
  if (expectedAt) moments.push({ type: 'expected', at: expectedAt });
  if (answeredAt) moments.push({ type: 'answered', at: answeredAt });
  return moments.sort((a, b) => +a.at - +b.at || TIES.indexOf(a.type) - TIES.indexOf(b.type));
}

/** A pupil's day, lived through one moment at a time. */
class Day<Sighting extends Sighted> {
  place: Exclude<State, 'missing'> = 'not-arrived';
  since: Date | null = null;
  alarms: Alarm<Sighting>[] = [];
  readonly answered: Alarm<Sighting>[] = [];
  answer: Sighting | null = null;
  release: Sighting | null = null;
  markedInAt: Date | null = null;
  private isRegistered = false;
  private isExpected = false;
  /** A `not-seen` of a child whom nobody expected yet, and who has not come since. */
  private doubt: Sighting | null = null;

  pass(moment: Moment<Sighting>): void {
    switch (moment.type) {
      case 'registered':
        this.isRegistered = true;
        break;
      case 'expected':
        this.isExpected = true;
        if (this.doubt) this.miss(this.doubt);
        break;
      case 'marked-in':
        this.markIn(moment.status, moment.at);
        break;
      case 'answered':
        this.endSearch();
        break;
      case 'not-seen':
        this.miss(moment.sighting);
        break;
      default:
        this.see(moment.sighting);
    }
  }

  /** A half-day that is marked after an early release does not bring the child back. */
  private markIn(status: Status, at: Date): void {
    this.markedInAt = at;
    if (this.place === 'gone-home' && status !== 'present' && status !== 'late') return;
    this.moveTo('at-school', at);
  }

  private miss(sighting: Sighting): void {
    const isOnTheWay = this.place === 'not-arrived' && this.isExpected && !this.isRegistered;
    if (sighting.source === 'report') this.raise('reported', sighting);
    else if (this.place === 'at-school' || isOnTheWay || this.alarms.length > 0)
      this.raise('roll', sighting);
    else if (this.place === 'not-arrived') this.doubt = sighting;
  }

  private see(sighting: Sighting): void {
    const { kind, byName, handedTo, observedAt } = sighting;
    if (handedTo === 'barred') {
      this.raise('gate', sighting);
      return;
    }
    // A list that was kept offline may not know that the child has been collected.
    if (isDefaultTick(sighting) && this.place === 'gone-home') return;
    if (byName) this.endSearch();
    if (this.alarms.length > 0) return;
    this.moveTo(kind === 'released' ? 'gone-home' : 'at-school', observedAt);
    if (byName) this.answer = sighting;
    if (kind === 'released' && !isDefaultTick(sighting)) this.release = sighting;
  }

  private raise(cause: Alarm['cause'], sighting: Sighting): void {
    this.alarms.push({ cause, sighting });
    this.answer = null;
    this.release = null;
    this.doubt = null;
  }

  private endSearch(): void {
    this.answered.push(...this.alarms);
    this.alarms = [];
    this.doubt = null;
  }

  private moveTo(place: 'at-school' | 'gone-home', at: Date): void {
    if (place === this.place) return;
    if (this.answer?.kind === 'released') this.answer = null;
    this.release = null;
    this.doubt = null;
    this.place = place;
    this.since = at;
  }
}

/** Now, for a reply to all that is on record, even if another process's clock is a little ahead. */
export function timeAfter({ sightings, answeredAt }: DayRecord, now: Date): Date {
  const times = [answeredAt ?? 0, ...sightings.map(({ observedAt }) => observedAt)];
  return new Date(Math.max(+now, ...times.map((time) => +time + 1)));
}
