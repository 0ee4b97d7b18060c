import { Controller, Get } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import { isMigrated } from '#platform/orm';
import { Platform } from '#platform/platform';
import { Allow } from '../access/access.guard.js';
import { Problem } from '../http/problem.js';

@Controller('api/health')
export class HealthController {
  isDraining = false;

  constructor(private readonly platform: Platform) {}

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
    const { db, redis } = this.platform;
    const applied = await db
      .query<{ name: string }>('select name from mikro_orm_migrations')
      .catch(() => []);
    if (!isMigrated(applied.map(({ name }) => name))) {
      throw new Problem('unavailable', 'The database is unreachable or has not been migrated');
    }
    return { status: 'ok', redis: redis.status === 'ready' ? 'up' : 'down' };
  }
}
