import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR } from '@nestjs/core';
import { JwtModule } from '@nestjs/jwt';
import { Platform } from '#platform/platform';
import { Savers } from '#platform/savers';
import { AccessTokens, signingKey } from './access/access-tokens.js';
import { AccessGuard } from './access/access.guard.js';
import { JwtStrategy } from './access/jwt.strategy.js';
import { OwnAccountController } from './accounts/own-account.controller.js';
import { RecoveryController } from './accounts/recovery.controller.js';
import { SessionsController } from './accounts/sessions.controller.js';
import { SignUpController } from './accounts/sign-up.controller.js';
import { AdminJobsController } from './admin/admin-jobs.controller.js';
import { AdminSchoolsController } from './admin/admin-schools.controller.js';
import { AdminUsersController } from './admin/admin-users.controller.js';
import { AlertsController } from './alerts/alerts.controller.js';
import { AnalyticsController } from './analytics/analytics.controller.js';
import { AttendanceController } from './attendance/attendance.controller.js';
import { BackupsController } from './backups/backups.controller.js';
import { CalendarController } from './calendar/calendar.controller.js';
import { DemoController } from './demo/demo.controller.js';
import { ExamsController } from './exams/exams.controller.js';
import { SubjectsController } from './exams/subjects.controller.js';
import { ExportsController } from './exports/exports.controller.js';
import { ContactsController } from './families/contacts.controller.js';
import { FamiliesController } from './families/families.controller.js';
import { HealthController } from './health/health.controller.js';
import { HeavyWork } from './heavy-work/heavy-work.js';
import { FairShares } from './http/fair-shares.js';
import { ProblemFilter } from './http/problem.filter.js';
import { RateLimits } from './http/rate-limits.js';
import { ImportsController } from './imports/imports.controller.js';
import { IssuesController } from './issues/issues.controller.js';
import { ReplyLinkController } from './issues/reply-link.controller.js';
import { LeaveController } from './leave/leave.controller.js';
import { LookupsController } from './lookups/lookups.controller.js';
import { MonitoringController } from './monitoring/monitoring.controller.js';
import { PerformanceController } from './performance/performance.controller.js';
import { PrivacyController } from './privacy/privacy.controller.js';
import { UpdatesGateway } from './realtime/updates.gateway.js';
import { ReferralsController } from './referrals/referrals.controller.js';
import { ReportsController } from './reports/reports.controller.js';
import { ClassesController } from './roster/classes.controller.js';
import { RosterController } from './roster/roster.controller.js';
import { SchoolController } from './school/school.controller.js';
import { SiteController } from './site/site.controller.js';
import { InvitationsController } from './staff/invitations.controller.js';
import { StaffController } from './staff/staff.controller.js';

@Module({
  controllers: [
    SignUpController,
    SessionsController,
    SchoolController,
    RosterController,
    ImportsController,
    ExportsController,
    FamiliesController,
    AttendanceController,
    IssuesController,
    RecoveryController,
    OwnAccountController,
    AdminUsersController,
    AdminSchoolsController,
    AdminJobsController,
    CalendarController,
    ContactsController,
    LeaveController,
    LookupsController,
    ReferralsController,
    ClassesController,
    SiteController,
    StaffController,
    InvitationsController,
    AlertsController,
    MonitoringController,
    ReplyLinkController,
    SubjectsController,
    ExamsController,
    PerformanceController,
    AnalyticsController,
    ReportsController,
    BackupsController,
    PrivacyController,
    DemoController,
    HealthController,
  ],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
    { provide: APP_INTERCEPTOR, useClass: FairShares },
    AccessTokens,
    HeavyWork,
    Savers,
    JwtStrategy,
    RateLimits,
    UpdatesGateway,
  ],
})
export class AppModule {
  static on(platform: Platform): DynamicModule {
    return {
      module: AppModule,
      imports: [JwtModule.register({ secret: signingKey(platform.config.jwtSecret) })],
      providers: [{ provide: Platform, useValue: platform }],
    };
  }
}
