import { Module } from '@nestjs/common';
import { AdminJobsController } from './admin/admin-jobs.controller.js';
import { AdminSchoolsController } from './admin/admin-schools.controller.js';
import { AdminUsersController } from './admin/admin-users.controller.js';
import { BackupsController } from './backups/backups.controller.js';
import { DemoController } from './demo/demo.controller.js';
import { PhoneController } from './demo/phone.controller.js';
import { HealthController } from './health/health.controller.js';
import { ArchiveSender } from './privacy/export/send-archive.js';
import { PrivacyController } from './privacy/privacy.controller.js';
import { SiteController } from './site/site.controller.js';

@Module({
  providers: [ArchiveSender],
  controllers: [
    AdminJobsController,
    AdminSchoolsController,
    AdminUsersController,
    BackupsController,
    DemoController,
    PhoneController,
    HealthController,
    PrivacyController,
    SiteController,
  ],
})
export class OperationsModule {}
