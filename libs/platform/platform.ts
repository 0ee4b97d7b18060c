import type { Redis } from 'ioredis';
import { throttled } from '#domain/throttled';
import { type Clock, systemClock } from './clock.js';
import type { Config } from './config.js';
import { Database } from './database.js';
import type { Log } from './log.js';
import { openOrm } from './orm.js';
import { connectRedis, wakeChannel } from './redis.js';
import { timeLimits, type Workload } from './time-limits.js';

const REDIS_PATIENCE_MS = 50;
/** In a rush the relay gathers rows for longer than this anyway. */
const WAKE_EVERY_MS = 50;

/** What every process stands on. */
export class Platform {
  private constructor(
    readonly config: Config,
    readonly log: Log,
    readonly db: Database,
    /** Fails fast when Redis is slow or away, so a request may use it but never relies on it. */
    readonly redis: Redis,
  ) {}

  static async open(
    config: Config,
    log: Log,
    { clock = systemClock, workload }: { clock?: Clock; workload?: Workload } = {},
  ): Promise<Platform> {
    const orm = await openOrm(config.databaseUrl, log, workload && timeLimits(workload));
    const pool = await orm.em.getConnection().getNativeClient();
    const redis = connectRedis(config, log, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: REDIS_PATIENCE_MS,
    });
    const wakeRelay = throttled(WAKE_EVERY_MS, () => {
      // A lost wake-up costs a second: the relay also polls.
      redis.publish(wakeChannel(config), '').catch(() => undefined);
    });
    return new Platform(config, log, new Database(orm, pool, clock, wakeRelay, config.paid), redis);
  }

  async close(): Promise<void> {
    this.redis.disconnect();
    await this.db.orm.close();
  }
}

/** A started part of the product. */
export interface Running {
  stop(): Promise<void>;
}
