import { Controller, Get, type OnApplicationShutdown } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import type { Redis } from 'ioredis';
import { isMigrated } from '#platform/orm';
import { Platform } from '#platform/platform';
import { Allow } from '../../http/access.guard.js';
import { Problem } from '../../http/problem.js';

const REDIS_PATIENCE_MS = 1000;

@Controller('api/health')
export class HealthController implements OnApplicationShutdown {
  isDraining = false;
  /** The shared connection gives up too soon to tell a busy moment from a frozen Redis. */
  private readonly redis: Redis;

  constructor(private readonly platform: Platform) {
    this.redis = platform.redis.duplicate({
      enableOfflineQueue: true,
      commandTimeout: REDIS_PATIENCE_MS,
    });
    this.redis.on('error', () => undefined);
  }

  onApplicationShutdown(): void {
    this.redis.disconnect();
  }

  @Get('live')
  @Allow('anyone')
  @ApiOperation({ summary: 'The process is running' })
  live(): { status: 'ok' } {
    return { status: 'ok' };
  }

  @Get('ready')
  @Allow('anyone')
  @ApiOperation({ summary: 'Marks can be saved, which takes PostgreSQL but not Redis' })
  async ready(): Promise<{ status: 'ok'; redis: 'up' | 'down' }> {
    if (this.isDraining) throw new Problem('unavailable', 'This process is stopping');
    const redis = this.redis.ping().then(
      () => 'up' as const,
      () => 'down' as const,
    );
    const applied = await this.platform.db
      .query('select name from mikro_orm_migrations', [])
      .catch(() => []);
    if (!isMigrated(applied.map(({ name }) => name))) {
      throw new Problem('unavailable', 'The database is unreachable or has not been migrated');
    }
    return { status: 'ok', redis: await redis };
  }
}
