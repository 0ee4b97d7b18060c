import type { Client } from '../client.js';
import { sighting } from '../sightings.js';
import { type Agenda, instantOf } from './agenda.js';
import type { Dice } from './dice.js';
import { CHANCE } from './rates.js';

export interface Trouble {
  /** From when to when it has no signal. */
  silence?: [number, number];
  /** It records and sends nothing after this. */
  diesAt?: number;
}

/** When something was done, and when the server got it. */
export interface Entry {
  at: number;
  sentAt: number;
}

/** A device that queues what it cannot send. The server must take all that it does send. */
export class Phone {
  private readonly skew: number;
  private readonly queue: (() => Promise<unknown>)[] = [];

  constructor(
    readonly owner: Client,
    private readonly agenda: Agenda,
    private readonly dice: Dice,
    private readonly trouble: Trouble = {},
  ) {
    this.skew = dice.chance(CHANCE.wrongClock) ? dice.between(-360, 360) : 0;
  }

  /** When it will next have a signal, which may be now. */
  get signalAt() {
    const { now } = this.agenda;
    const [from, to] = this.trouble.silence ?? [];
    return from <= now && now < to ? to : now;
  }

  get hasSignal() {
    return this.signalAt === this.agenda.now;
  }

  /** `bodyOf` gets the time by this phone's clock. `after` gets the reply. */
  async send(method: string, path: () => string, bodyOf, after?): Promise<Entry> {
    const { now } = this.agenda;
    const entry = { at: now, sentAt: this.signalAt };
    if (now >= this.trouble.diesAt) return { ...entry, sentAt: Infinity };
    const at = this.clock();
    const times = this.dice.chance(CHANCE.sentTwice) ? 2 : 1;
    this.queue.push(async () => {
      for (let n = 0; n < times; n += 1) {
        const reply = await this.owner.must(method, path(), {
          ...bodyOf(at),
          sentAt: this.clock(),
        });
        after?.(reply);
      }
    });
    if (this.hasSignal) await this.flush();
    else if (this.queue.length === 1) this.agenda.start(this.flushLater());
    return entry;
  }

  /** Each of `ticks` is a pupil, a kind and perhaps more fields. `shared` gives those of all. */
  sight(ticks: [{ id: string }, string, object?][], shared = () => ({}), roll?: object) {
    if (ticks.length === 0 && !roll) return undefined;
    const all = ticks.map(([pupil, kind, more]) =>
      sighting(pupil, kind, { byName: false, ...more }),
    );
    return this.send(
      'POST',
      () => '/sightings',
      (at) => ({
        roll: roll && { ...roll, at },
        sightings: all.map((each) => ({ at, ...each, ...shared() })),
      }),
    );
  }

  clock(minutesAgo = 0) {
    return instantOf(this.agenda.now - minutesAgo + this.skew);
  }

  private async *flushLater() {
    yield this.signalAt;
    await this.flush();
  }

  private async flush() {
    for (const send of this.queue.splice(0)) await send();
  }
}
