import { hash } from 'node:crypto';

/** Chance that comes out the same for the same seed. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** Dice of their own for each actor, so that one who throws more often changes nobody else's luck. */
  for(name: string) {
    return new Dice(`${this.seed}/${name}`);
  }

  chance(of: number) {
    return this.next() < of;
  }

  /** A whole number, which may be either end. */
  between(least: number, most: number) {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  wait(mean: number) {
    return -mean * Math.log(1 - this.next());
  }

  pick<Each>(some: Each[]): Each {
    return some[this.between(0, some.length - 1)];
  }

  private next() {
    return hash('sha1', `${this.seed}#${this.throws++}`, 'buffer').readUInt32BE() / 2 ** 32;
  }
}
