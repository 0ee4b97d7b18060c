/** So that a few clients who each wait for their reply are never held to the timer's pace. */
const ENOUGH = 6;
const GATHER_MS = 25;

interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result | PromiseLike<Result>) => void;
}

/**
 * Has callers in a rush share one run, since a round trip to PostgreSQL costs more than its work.
 * A caller who is alone does not wait, and nobody joins a run that has begun.
 */
export class Gatherer<Item, Result> {
  private waiting: Waiting<Item, Result>[] = [];
  private underWay = 0;
  private lastWasShared = false;
  private timer?: NodeJS.Timeout;
  private immediate?: NodeJS.Immediate;

  /** `run` gives each item's result, in their order. */
  constructor(private readonly run: (items: Item[]) => Promise<Result>[]) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve) => {
      this.waiting.push({ item, resolve });
      const isRush = this.underWay > 0 || this.lastWasShared;
      if (isRush && this.waiting.length < ENOUGH) this.timer ??= setTimeout(this.send, GATHER_MS);
      else this.immediate ??= setImmediate(this.send);
    });
  }

  private readonly send = (): void => {
    clearTimeout(this.timer);
    clearImmediate(this.immediate);
    const { waiting } = this;
    [this.waiting, this.timer, this.immediate] = [[], undefined, undefined];
    this.lastWasShared = waiting.length > 1;
    this.underWay += 1;
    const results = this.run(waiting.map(({ item }) => item));
    void Promise.allSettled(results).then(() => (this.underWay -= 1));
    results.forEach((result, i) => waiting[i]?.resolve(result));
  };
}
