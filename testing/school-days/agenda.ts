import { runMornings } from '../../worker/src/app/app.jobs.js';
import type { App } from '../app.js';

/** Times are minutes since this Monday's first midnight. */
const START = Date.parse('2026-07-20T00:00:00+05:30');
export const DAY = 24 * 60;
/** The clock moves in steps of this many minutes. */
export const STEP = 0.25;

export const instantOf = (minute: number) => new Date(START + minute * 60_000).toISOString();

/** A person, who yields the time at which they next do something. */
export type Actor = Generator<number> | AsyncGenerator<number>;

/** Moves the product's clock to whatever a person or the worker does next. */
export class Agenda {
  now = 0;
  private changes = 0;
  private waiting: { at: number; actor: Actor }[] = [];

  constructor(private readonly app: App) {
    // A step in which nobody asked anything of the API leaves the worker nothing to do.
    app.nest.getHttpServer().on('request', () => (this.changes += 1));
  }

  start(actor: Actor) {
    this.waiting.push({ at: this.now, actor });
  }

  async runUntil(end: number, afterStep: () => Promise<void>) {
    for (let jobsAt = await this.nextJob(); ;) {
      const next = Math.min(jobsAt, ...this.waiting.map(({ at }) => at));
      if (next > end) return;
      this.now = Math.max(this.now, Math.ceil(next / STEP) * STEP);
      this.app.clock.set(instantOf(this.now));
      // The worker would do this by itself, a real second later.
      if (jobsAt <= this.now) await runMornings(this.app.db, this.app.platform.log);
      const changes = this.changes;
      await this.act();
      if (jobsAt > this.now && changes === this.changes) continue;
      await this.app.settled();
      await afterStep();
      jobsAt = await this.nextJob();
    }
  }

  private async act() {
    for (;;) {
      const due = this.waiting.findIndex(({ at }) => at <= this.now);
      if (due < 0) return;
      const [{ actor }] = this.waiting.splice(due, 1);
      const { done, value } = await actor.next();
      if (!done) this.waiting.push({ at: value, actor });
    }
  }

  private async nextJob() {
    const [{ at }] = await this.app.db.query(
      'select least((select min(due_at) from outbox), (select min(morning_due_at) from school)) as at',
      [],
    );
    return at ? (at - START) / 60_000 : Infinity;
  }
}
