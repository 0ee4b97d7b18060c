import { Controller } from '@nestjs/common';
import type { Monitoring } from '#contracts/safety/monitoring';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { alertsDelayedSince } from '#platform/outbox/queues';
import { confirmHold } from '#core/safety/ladder/hold';
import { notFound } from '../../http/problem.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { listAwaited } from './awaited.queries.js';
import { readLastAnswers } from './last-answers.js';
import { readMonitoring } from './monitoring.queries.js';

@Controller()
export class MonitoringController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /monitoring', 'staff')
  monitoring(@Input() { caller }: StaffInput<'GET /monitoring'>): Promise<Monitoring> {
    return readMonitoring(this.platform.db, caller);
  }

  @Route('GET /monitoring/awaited', 'staff')
  awaited(
    @Input() { caller }: StaffInput<'GET /monitoring/awaited'>,
  ): Promise<Reply<'GET /monitoring/awaited'>> {
    return listAwaited(this.platform.db, caller);
  }

  @Route('GET /last-answers', 'staff')
  lastAnswers(
    @Input() { caller, query }: StaffInput<'GET /last-answers'>,
  ): Promise<Reply<'GET /last-answers'>> {
    return readLastAnswers(this.platform.db, caller, query);
  }

  @Route('GET /alert-delay', 'staff')
  async delay(
    @Input() { caller }: StaffInput<'GET /alert-delay'>,
  ): Promise<Reply<'GET /alert-delay'>> {
    const since = await alertsDelayedSince(this.platform.db, caller.schoolId);
    return { delayedSince: since?.toISOString() ?? null };
  }

  @Route('POST /holds/:id/confirm', 'head or office')
  async confirm(@Input() { caller, id }: StaffInput<'POST /holds/:id/confirm'>): Promise<Done> {
    const found = await this.platform.db.transaction((tx) => confirmHold(tx, caller.schoolId, id));
    if (!found) throw notFound('Hold');
    return { message: t('The messages are on their way') };
  }
}
