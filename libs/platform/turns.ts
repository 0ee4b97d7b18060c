interface Line {
  running: number;
  waiting: (() => void)[];
  /** When work last arrived to find nobody waiting. */
  lastFreeAt: number;
}

/** Work of an owner whose line has not emptied for this long is followed by a rest. */
const CROWDED_AFTER_MS = 1000;
const REST = { timesTheWork: 8, mostMs: 400 };

/** Lets only so much of each owner's work run at once. Any more waits, in order of arrival. */
export class Turns {
  private readonly lines = new Map<string, Line>();

  constructor(
    private readonly atOnce: number /** Whether an owner who never lets up is slowed, so that the processor has time for others. */,
    private readonly rests = false,
  ) {}

  waiting(owner: string): number {
    return this.lines.get(owner)?.waiting.length ?? 0;
  }

  async take<Result>(owner: string, work: () => Promise<Result>): Promise<Result> {
    const line = this.lines.get(owner) ?? { running: 0, waiting: [], lastFreeAt: 0 };
    this.lines.set(owner, line);
    if (line.waiting.length === 0) line.lastFreeAt = performance.now();
    if (line.running < this.atOnce) line.running += 1;
    else await new Promise<void>((resolve) => line.waiting.push(resolve));
    const began = performance.now();
    try {
      return await work();
    } finally {
      const isCrowded = line.waiting.length > 0 && began - line.lastFreeAt > CROWDED_AFTER_MS;
      const restMs = Math.min((performance.now() - began) * REST.timesTheWork, REST.mostMs);
      if (this.rests && isCrowded) setTimeout(() => this.handOn(owner, line), restMs);
      else this.handOn(owner, line);
    }
  }

  private handOn(owner: string, line: Line): void {
    const next = line.waiting.shift();
    if (next) next();
    else if (--line.running === 0) this.lines.delete(owner);
  }
}
