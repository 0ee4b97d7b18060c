import type { Status } from '../marks.js';
import { type Alarm, alarmOf, isArrival, isDefaultTick, type Sighted } from './sighted.js';

type Place = 'not-arrived' | 'on-bus' | 'at-school' | 'on-trip' | 'left' | 'gone-home';

/** What else was so at the time of a sighting. */
interface Setting {
  /** The pupil may go out of the gate, as at home time or with a pass. */
  isGateOpen: boolean;
  isDoubleTap: boolean;
}

/** A pupil's day, lived through one moment at a time. `whereaboutsOf` puts the moments in order. */
export class PupilDay<Sighting extends Sighted> {
  place: Place = 'not-arrived';
  since: Date | null = null;
  /** The sighting that put her on the bus or the trip where she is. */
  carriedBy: Sighting | null = null;
  alarms: Alarm<Sighting>[] = [];
  readonly answered: Alarm<Sighting>[] = [];
  answer: Sighting | null = null;
  release: Sighting | null = null;
  arrival: Sighting | null = null;
  awaited: Sighting | null = null;
  markedInAt: Date | null = null;
  private isRegistered = false;
  private isMarkedAway = false;
  private isExpected = false;
  /** A `not-seen` of a child whom nobody expected yet, and who has not come since. */
  private doubt: Sighting | null = null;
  /** The run that she has not been ticked off. A register cannot see a child who is asleep in a bus. */
  private aboard: string | null = null;

  register(): void {
    this.isRegistered = true;
  }

  expect(): void {
    this.isExpected = true;
    if (this.doubt) this.miss(this.doubt);
  }

  /** A half-day that is marked after an early release does not bring the child back. */
  markIn(status: Status, at: Date): void {
    this.markedInAt = at;
    if (this.isCarriedAway()) return;
    if (this.hasGone() && status !== 'present' && status !== 'late') return;
    this.moveTo('at-school', at);
  }

  markAway(at: Date): void {
    this.isMarkedAway = true;
    if (this.arrival) this.raise(alarmOf('absent', this.arrival, { at }));
  }

  endSearch(): void {
    this.answered.push(...this.alarms);
    this.alarms = [];
    this.doubt = null;
    this.awaited = null;
  }

  sight(sighting: Sighting, setting: Setting): void {
    if (sighting.kind === 'not-seen') this.miss(sighting);
    else if (sighting.kind === 'boarded') this.board(sighting);
    else if (sighting.kind === 'gate-in') this.tapIn(sighting, setting);
    else if (sighting.kind === 'gate-out') this.tapOut(sighting, setting);
    else if (sighting.handedTo === 'barred') this.raise(alarmOf('barred', sighting));
    else this.see(sighting, setting);
  }

  /** What a timed rule says counts only if it is still so, given all that has arrived since it ran. */
  private miss(sighting: Sighting): void {
    const { source, runId } = sighting;
    const { place, awaited } = this;
    switch (source) {
      case 'report':
        this.raise(alarmOf('reported', sighting));
        break;
      case 'aboard':
        if (runId && runId === this.aboard) this.raise(alarmOf(source, sighting));
        break;
      case 'stop':
        if (place === 'not-arrived') this.raise(alarmOf(source, sighting));
        break;
      case 'closing':
        if (place === 'at-school' || place === 'left') this.raise(alarmOf(source, sighting));
        break;
      case 'arrival':
        if (awaited) this.raise(alarmOf(source, sighting, { telling: awaited }));
        break;
      default:
        if (this.shouldBeThere(sighting)) this.missAtCount(sighting);
    }
  }

  private missAtCount(sighting: Sighting): void {
    const isOnTheWay = this.isExpected && !this.isRegistered;
    const isInCare = this.place === 'not-arrived' ? isOnTheWay : this.place !== 'gone-home';
    if (isInCare || this.alarms.length > 0) this.raise(alarmOf('roll', sighting));
    else if (this.place === 'not-arrived') this.doubt = sighting;
  }

  /** A list that was kept offline may not know that she is on a trip, or on another bus. */
  private shouldBeThere(sighting: Sighting): boolean {
    // Not at her stop: the guardians are asked first.
    if (sighting.direction === 'to-school')
      return this.place === 'on-bus' && this.isOfHerCarrier(sighting);
    const isOfList = sighting.source === 'roll' || Boolean(sighting.runId ?? sighting.tripId);
    return !isOfList || !this.isCarriedAway() || this.isOfHerCarrier(sighting);
  }

  private board(sighting: Sighting): void {
    this.aboard = sighting.runId;
    this.moveTo('on-bus', sighting.observedAt, sighting);
  }

  private tapIn(tap: Sighting, setting: Setting): void {
    if (this.isCarriedAway() || (setting.isDoubleTap && this.hasGone())) return;
    this.arrive(tap, setting);
  }

  private tapOut(tap: Sighting, { isGateOpen, isDoubleTap }: Setting): void {
    if (this.isCarriedAway() || this.hasGone() || (isDoubleTap && !isGateOpen)) return;
    this.moveTo('left', tap.observedAt);
    if (!isGateOpen) this.raise(alarmOf('gate-out', tap));
  }

  private arrive(sighting: Sighting, { isGateOpen }: Setting): void {
    const isNews = this.place !== 'at-school';
    this.moveTo('at-school', sighting.observedAt);
    this.arrival ??= sighting;
    if (isNews && this.isMarkedAway && !isGateOpen && this.alarms.length === 0)
      this.awaited = sighting;
  }

  private see(sighting: Sighting, setting: Setting): void {
    const { kind, source, byName, runId, observedAt } = sighting;
    if (byName || runId === this.aboard) this.aboard = null;
    if (!byName && this.outweighs(sighting)) return;
    // An attendant or a guard does not speak for the teacher.
    const awaited = isArrival(sighting) || isDefaultTick(sighting) ? this.awaited : null;
    if (byName) this.endSearch();
    this.awaited = awaited;
    if (this.alarms.length > 0) return;

    if (kind === 'released') this.moveTo('gone-home', observedAt);
    else if (source === 'trip') this.moveTo('on-trip', observedAt, sighting);
    else if (isArrival(sighting)) this.arrive(sighting, setting);
    else this.moveTo('at-school', observedAt);
    if (byName) this.answer = sighting;
    if (kind !== 'released') return;
    this.aboard = null;
    if (!isDefaultTick(sighting)) this.release = sighting;
  }

  /** Whether more is known than the list behind this tick knew, if it was kept offline. */
  private outweighs(tick: Sighting): boolean {
    if (this.isOfHerCarrier(tick)) return false;
    if (tick.tripId)
      return this.release !== null || (tick.source !== 'trip' && this.isCarriedAway());
    if (!isDefaultTick(tick) && !tick.runId) return false;
    if (this.place === 'left') return tick.kind === 'seen';
    return (
      this.place === 'gone-home' || (tick.runId ? this.carriedBy !== null : this.isCarriedAway())
    );
  }

  private isOfHerCarrier({ runId, tripId }: Sighting): boolean {
    const { carriedBy } = this;
    return carriedBy !== null && carriedBy.runId === runId && carriedBy.tripId === tripId;
  }

  /** On a trip, or on a bus that is going home. */
  private isCarriedAway(): boolean {
    return this.carriedBy !== null && this.carriedBy.direction !== 'to-school';
  }

  private hasGone(): boolean {
    return this.place === 'gone-home' || this.place === 'left';
  }

  private raise(alarm: Alarm<Sighting>): void {
    this.alarms.push(alarm);
    this.answer = null;
    this.release = null;
    this.doubt = null;
    this.awaited = null;
  }

  private moveTo(place: Place, at: Date, carriedBy: Sighting | null = null): void {
    if (place === this.place && (!carriedBy || this.isOfHerCarrier(carriedBy))) return;
    if (this.answer?.kind === 'released') this.answer = null;
    Object.assign(this, { release: null, doubt: null, arrival: null, awaited: null });
    Object.assign(this, { place, since: at, carriedBy });
  }
}
