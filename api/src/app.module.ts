import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { Platform } from '#platform/platform';
import { Savers } from '#platform/savers';
import { AccountsModule } from './accounts/accounts.module.js';
import { Callers } from './app/access/callers.js';
import { JwtStrategy } from './app/access/jwt.strategy.js';
import { BarsController } from './app/bars/bars.controller.js';
import { MovesController } from './app/moves/moves.controller.js';
import { PupilMarksController } from './app/pupil-marks/pupil-marks.controller.js';
import { PupilPageController } from './app/pupil-page/pupil-page.controller.js';
import { RolesController } from './app/roles/roles.controller.js';
import { SchoolSettingsController } from './app/school-settings/school-settings.controller.js';
import { AttendanceModule } from './attendance/attendance.module.js';
import { HeavyWork } from './heavy-work/heavy-work.js';
import { AccessGuard } from './http/access.guard.js';
import { FairShares } from './http/fair-shares.js';
import { ProblemFilter } from './http/problem.filter.js';
import { RateLimits } from './http/rate-limits.js';
import { MessagesModule } from './messages/messages.module.js';
import { OperationsModule } from './operations/operations.module.js';
import { UpdatesGateway } from './realtime/updates.gateway.js';
import { ResultsModule } from './results/results.module.js';
import { SafetyModule } from './safety/safety.module.js';
import { SchoolModule } from './school/school.module.js';

@Module({
  imports: [
    MessagesModule,
    AccountsModule,
    SchoolModule,
    AttendanceModule,
    SafetyModule,
    ResultsModule,
    OperationsModule,
  ],
  controllers: [
    BarsController,
    MovesController,
    PupilMarksController,
    PupilPageController,
    RolesController,
    SchoolSettingsController,
  ],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_INTERCEPTOR, useClass: FairShares },
    Callers,
    HeavyWork,
    JwtStrategy,
    RateLimits,
    Savers,
    UpdatesGateway,
  ],
  exports: [HeavyWork, RateLimits, Savers],
})
export class AppModule {
  /** It is global, so a controller of any area may ask for the platform and the exports above. */
  static on(platform: Platform): DynamicModule {
    return {
      module: AppModule,
      global: true,
      providers: [{ provide: Platform, useValue: platform }],
      exports: [Platform],
    };
  }
}
