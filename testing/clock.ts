/** Runs at the real pace, and can be moved. */
export class TestClock {
  private offset = 0;

  now() {
    return new Date(Date.now() + this.offset);
  }

  set(instant: string) {
    this.offset = Date.parse(instant) - Date.now();
  }

  reset() {
    this.offset = 0;
  }

  advance(seconds: number) {
    this.offset += seconds * 1000;
  }
}
