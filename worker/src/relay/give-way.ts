import { setTimeout as delay } from 'node:timers/promises';
import { Savers } from '#platform/savers';

/** A job that takes longer than this is a large batch of one school's, which fills a core. */
const LONG_MS = 200;
const REST = { timesTheWork: 2, mostMs: 2000 };

/**
 * Makes a school rest between its long batches while another school is at work, so that the other's
 * saves and alerts find the processor free. A school that has the worker to itself never rests.
 */
export class GiveWay {
  private readonly savers = new Savers();
  private readonly restsUntil = new Map<string, number>();

  /** Says that these schools are saving marks. */
  note(schoolIds: string[]): void {
    for (const id of schoolIds) this.savers.note(id);
  }

  async runBatch(schoolId: string, work: () => Promise<void>): Promise<void> {
    const restMs = (this.restsUntil.get(schoolId) ?? 0) - performance.now();
    if (restMs > 0 && this.savers.anyBesides(schoolId)) await delay(restMs);
    const began = performance.now();
    await work();
    const ended = performance.now();
    if (ended - began < LONG_MS) return;
    const from = Math.max(ended, this.restsUntil.get(schoolId) ?? 0);
    const until = from + (ended - began) * REST.timesTheWork;
    this.restsUntil.set(schoolId, Math.min(until, ended + REST.mostMs));
  }
}
