import { setTimeout as delay } from 'node:timers/promises';
import { Savers } from '#platform/savers';
import { Turns } from '#platform/turns';

/** A job that takes longer than this is a large batch of one school's, which fills a core. */
const LONG_MS = 100;
/** By now a batch is waiting for a lock, which must not hold up the rest of its school. */
const STUCK_MS = 1500;
const REST = { timesTheWork: 3, mostMs: 2000 };

/**
 * Runs a school's batches one at a time, with a rest after a long one while another school is at
 * work, so that the other's saves and alerts find the processor free.
 */
export class GiveWay {
  private readonly savers = new Savers();
  private readonly turns = new Turns(1);

  /** Says that these schools are saving marks. */
  note(schoolIds: string[]): void {
    for (const id of schoolIds) this.savers.note(id);
  }

  async runBatch(schoolId: string, work: () => Promise<void>): Promise<void> {
    let working: Promise<void> | undefined;
    let isStuck = false;
    await this.turns.take(
      schoolId,
      async () => {
        working = work();
        isStuck = await Promise.race([
          working.then(() => false),
          delay(STUCK_MS, true, { ref: false }),
        ]);
      },
      ({ tookMs }) =>
        !isStuck && tookMs > LONG_MS && this.savers.anyBesides(schoolId)
          ? Math.min(tookMs * REST.timesTheWork, REST.mostMs)
          : 0,
    );
    await working;
  }
}
