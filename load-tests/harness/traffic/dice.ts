/** Chance that is the same on every run, so that runs can be compared. */
export class Dice {
  private state = 1;

  /** From 0 up to 1, by Park and Miller's generator. */
  next(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }

  shuffle<Item>(items: Item[]): Item[] {
    return items
      .map((item) => ({ item, place: this.next() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  }
}
