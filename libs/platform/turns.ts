interface Line {
  running: number;
  waiting: (() => void)[];
}

/** Lets only so much of each owner's work run at once. The rest waits, in order of arrival. */
export class Turns {
  private readonly lines = new Map<string, Line>();

  constructor(private readonly atOnce: number) {}

  waiting(owner: string): number {
    return this.lines.get(owner)?.waiting.length ?? 0;
  }

  async take<Result>(owner: string, work: () => Promise<Result>): Promise<Result> {
    const line = this.lines.get(owner) ?? { running: 0, waiting: [] };
    this.lines.set(owner, line);
    if (line.running < this.atOnce) line.running += 1;
    else await new Promise<void>((resolve) => line.waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = line.waiting.shift();
      if (next) next();
      else if (--line.running === 0) this.lines.delete(owner);
    }
  }
}
