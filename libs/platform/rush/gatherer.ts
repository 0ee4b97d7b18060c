/** So that a few clients who each wait for their reply are never held to the timer's pace. */
const ENOUGH = 6;
const GATHER_MS = 25;
/** It is a rush when this many callers have come within this long. Below that, waiting gathers nobody. */
const RUSH = { callers: 12, withinMs: 100 };
/**
 * One quick client looks like a rush, until its waits gather nobody, and others must not wait on its
 * account. One such wait proves nothing: in a real rush, a busy process runs timers before it reads.
 */
const CALM = { afterWaitsInVain: 3, ms: 1000 };

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result | PromiseLike<Result>) => void;
}

/**
 * Has callers in a rush share one run, since a round trip to PostgreSQL costs more than its work.
 * Outside a rush nobody waits. A caller never gets the result of a run that began before it asked.
 */
export class Gatherer<Item, Result> {
  private waiting: Waiting<Item, Result>[] = [];
  private readonly arrivals: number[] = [];
  private waitsInVain = 0;
  private calmUntil = 0;
  private timer?: NodeJS.Timeout;
  private immediate?: NodeJS.Immediate;

  /** `run` gives each item's result, in their order. */
  constructor(private readonly run: (items: Item[]) => Promise<Result>[]) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve) => {
      this.waiting.push({ item, resolve });
      if (this.countArrival() && this.waiting.length < ENOUGH)
        this.timer ??= setTimeout(this.endWait, GATHER_MS);
      else this.immediate ??= setImmediate(this.send);
    });
  }

  /** Says whether it is a rush. */
  private countArrival(): boolean {
    const now = performance.now();
    if (this.arrivals.push(now) < RUSH.callers) return false;
    return now - (this.arrivals.shift() ?? 0) < RUSH.withinMs && now >= this.calmUntil;
  }

  private readonly endWait = (): void => {
    if (this.waiting.length === 1 && ++this.waitsInVain >= CALM.afterWaitsInVain)
      this.calmUntil = performance.now() + CALM.ms;
    this.send();
  };

  private readonly send = (): void => {
    clearTimeout(this.timer);
    clearImmediate(this.immediate);
    const { waiting } = this;
    if (waiting.length > 1) this.waitsInVain = 0;
    [this.waiting, this.timer, this.immediate] = [[], undefined, undefined];
    const results = this.run(waiting.map(({ item }) => item));
    results.forEach((result, i) => waiting[i]?.resolve(result));
  };
}
