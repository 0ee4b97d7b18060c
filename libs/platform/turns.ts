interface Line {
  running: number;
  waiting: (() => void)[];
  /** When work last arrived to find nobody waiting. */
  lastFreeAt: number;
  restedUntil: number;
}

/** An owner who comes straight back after a rest has not let up, though the line was empty. */
const REMEMBERED_MS = 1000;

/** How long a turn stays idle after some work. `crowdedMs` is how long others have been in line. */
export type Rest = (work: { tookMs: number; crowdedMs: number }) => number;

/** Lets only so much of each owner's work run at once. Any more waits, in order of arrival. */
export class Turns {
  private readonly lines = new Map<string, Line>();

  constructor(private readonly atOnce: number) {}

  waiting(owner: string): number {
    return this.lines.get(owner)?.waiting.length ?? 0;
  }

  async take<Result>(owner: string, work: () => Promise<Result>, rest?: Rest): Promise<Result> {
    const line = this.lines.get(owner) ?? {
      running: 0,
      waiting: [],
      lastFreeAt: 0,
      restedUntil: -Infinity,
    };
    this.lines.set(owner, line);
    if (line.waiting.length === 0 && !isRemembered(line)) line.lastFreeAt = performance.now();
    if (line.running < this.atOnce) line.running += 1;
    else await new Promise<void>((resolve) => line.waiting.push(resolve));
    const began = performance.now();
    try {
      return await work();
    } finally {
      const crowdedMs = line.waiting.length > 0 ? began - line.lastFreeAt : 0;
      const restMs = rest?.({ tookMs: performance.now() - began, crowdedMs });
      if (restMs) {
        line.restedUntil = Math.max(line.restedUntil, performance.now() + restMs);
        setTimeout(() => this.handOn(owner, line), restMs).unref();
      } else this.handOn(owner, line);
    }
  }

  private handOn(owner: string, line: Line): void {
    const next = line.waiting.shift();
    if (next) next();
    // A line that has rested stays until its owner's next work ends.
    else if (--line.running === 0 && !isRemembered(line)) this.lines.delete(owner);
  }
}

function isRemembered({ restedUntil }: Line): boolean {
  return performance.now() < restedUntil + REMEMBERED_MS;
}
