const RECENT_MS = 1000;

/** Knows who is saving marks just now, so that anybody else's long work can give way to them. */
export class Savers {
  /** The last two, since the one who asks may be the last. */
  private latest: { owner: string; at: number }[] = [];

  note(owner: string): void {
    const other = this.latest.filter((each) => each.owner !== owner).slice(0, 1);
    this.latest = [{ owner, at: performance.now() }, ...other];
  }

  anyBesides(owner: string): boolean {
    const since = performance.now() - RECENT_MS;
    return this.latest.some((each) => each.owner !== owner && each.at > since);
  }
}
