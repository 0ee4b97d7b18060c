import type { Platform } from '#platform/platform';
import { startPromotionIfDue } from '#core/school/promotion/start-promotion';

/**
 * Starts a promotion whose day has come before its school's next request is served, so that it is
 * in force even while no worker runs. Requests that arrive meanwhile wait for the same transaction.
 */
export class PromoteFirst {
  private readonly running = new Map<string, Promise<void>>();

  constructor(private readonly platform: Platform) {}

  start(schoolId: string): Promise<void> {
    const { db, log } = this.platform;
    const run =
      this.running.get(schoolId) ??
      db
        .transaction((tx) => startPromotionIfDue(tx, schoolId))
        // The school must still be able to report a missing child. Its marks go along later.
        .catch((err: unknown) => log.error({ err, schoolId }, 'a promotion failed to start'))
        .finally(() => this.running.delete(schoolId));
    this.running.set(schoolId, run);
    return run;
  }
}
