import type { Socket } from 'node:net';
import { performance } from 'node:perf_hooks';

const TICK_MS = 50;
/** 400 a second while the process has time to spare, and at most 100 while it has none. */
const [WHEN_FREE, WHEN_BUSY] = [20, 5];
const BUSY = 0.9;

/**
 * Lets a crowd of new sockets in at a pace that leaves time for saves, since each one signs in and
 * then fetches its page's data.
 */
export class Turnstile {
  private readonly waiting = new Map<Socket, () => void>();
  private allowance = WHEN_FREE;
  private timer?: NodeJS.Timeout;

  /** Never calls `enter` if the client gives up first. */
  queue(connection: Socket, enter: () => void): void {
    const leave = (): void => {
      this.waiting.delete(connection);
      connection.destroy();
    };
    this.waiting.set(connection, () => {
      connection.off('end', leave).off('error', leave);
      enter();
    });
    // Only a connection that is being read notices that it has ended.
    connection.on('end', leave).on('error', leave).resume();
    this.admit();
  }

  close(): void {
    for (const connection of this.waiting.keys()) connection.destroy();
    this.waiting.clear();
  }

  private admit(): void {
    for (const [connection, enter] of this.waiting) {
      if (this.allowance === 0) break;
      this.allowance -= 1;
      this.waiting.delete(connection);
      this.timer ??= this.renewAllowance();
      enter();
    }
  }

  private renewAllowance(): NodeJS.Timeout {
    const before = performance.eventLoopUtilization();
    return setTimeout(() => {
      const isBusy = performance.eventLoopUtilization(before).utilization > BUSY;
      this.allowance = isBusy ? WHEN_BUSY : WHEN_FREE;
      this.timer = undefined;
      this.admit();
    }, TICK_MS).unref();
  }
}
