import { Redis, type RedisOptions } from 'ioredis';
import type { Config } from './config.js';
import type { Log } from './log.js';

/** A client that keeps reconnecting, and logs each outage once. */
export function connectRedis(config: Config, log: Log, options: RedisOptions = {}): Redis {
  const redis = new Redis(config.redisUrl, {
    retryStrategy: (attempt) => Math.min(attempt * 100, 500),
    ...options,
  });
  let reported = false;
  redis.on('error', (err) => {
    if (!reported) log.warn({ err }, 'Redis is unreachable');
    reported = true;
  });
  redis.on('ready', () => {
    if (reported) log.info('Redis is back');
    reported = false;
  });
  return redis;
}

export function wakeChannel(config: Config): string {
  return `${config.redisPrefix}:wake`;
}

export function schoolChannel(config: Config, schoolId: string): string {
  return `${config.redisPrefix}:school:${schoolId}`;
}
