import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { Platform, Running } from '#platform/platform';
import { repeat } from '#platform/repeat';

const BEAT_MS = 2000;
const GONE_AFTER_MS = 15_000;

function keyOf({ config }: Platform): string {
  return `${config.redisPrefix}:workers`;
}

/** Keeps this worker on Redis's list of those that run. */
export function startHeartbeat(platform: Platform, redis: Redis): Running {
  const [key, id] = [keyOf(platform), randomUUID()];
  const beats = repeat('heartbeat', BEAT_MS, platform.log, async () => {
    if (redis.status !== 'ready') return;
    await redis
      .multi()
      .zadd(key, Date.now(), id)
      .zremrangebyscore(key, 0, Date.now() - GONE_AFTER_MS)
      .exec();
  });
  redis.on('ready', beats.wake);
  return {
    stop: async () => {
      await beats.stop();
      await redis.zrem(key, id).catch(() => undefined);
    },
  };
}

/** Null while Redis does not answer. */
export async function countWorkers(platform: Platform): Promise<number | null> {
  // The shared connection gives up too soon to tell a busy moment from an outage.
  const redis = platform.redis.duplicate({
    enableOfflineQueue: true,
    commandTimeout: 3000,
    retryStrategy: () => null,
  });
  redis.on('error', () => undefined);
  try {
    return await redis.zcount(keyOf(platform), Date.now() - GONE_AFTER_MS, '+inf');
  } catch {
    return null;
  } finally {
    redis.disconnect();
  }
}
