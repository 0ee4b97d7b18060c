/** Runs at the real pace unless it is slowed, and can be moved. */
export class TestClock {
  private offset = 0;
  private slowed = { since: 0, times: 1 };

  now() {
    return new Date(this.running() + this.offset);
  }

  set(instant: string) {
    this.offset = Date.parse(instant) - this.running();
  }

  reset() {
    this.offset = 0;
  }

  advance(seconds: number) {
    this.offset += seconds * 1000;
  }

  /** For a test that counts minutes, so that a slow machine cannot add one. Call it once. */
  slowDown(times: number) {
    this.slowed = { since: Date.now(), times };
  }

  private running() {
    const { since, times } = this.slowed;
    return since + Math.floor((Date.now() - since) / times);
  }
}
