import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Health, Jobs } from '#contracts/operations/jobs';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type UserInput } from '../../http/route.js';
import { readHealth } from './health.queries.js';
import { readJobs, retryJob } from './manage-jobs.js';

@Controller()
export class AdminJobsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /admin/health', 'admin')
  health(): Promise<Health> {
    return readHealth(this.platform);
  }

  @Route('GET /admin/jobs', 'admin')
  jobs(): Promise<Jobs> {
    return readJobs(this.platform.db);
  }

  @Route('POST /admin/jobs/:id/retry', 'admin')
  async retry(@Input() { caller, id }: UserInput<'POST /admin/jobs/:id/retry'>): Promise<Done> {
    await this.platform.db.transaction((tx) => retryJob(tx, caller, id));
    return { message: t('The job will be tried again') };
  }
}
