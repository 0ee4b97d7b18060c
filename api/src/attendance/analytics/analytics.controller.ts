import { Controller } from '@nestjs/common';
import type {
  PupilFigures,
  ResponseTimes,
  SchoolTrend,
  TimedIssue,
  Trend,
} from '#contracts/attendance/analytics';
import type { Page } from '#contracts/fields';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { Input, Route } from '../../http/route.js';
import { readPupilTrend } from './pupil-trend.queries.js';
import { listPupilFigures } from './pupils.queries.js';
import { listTimedIssues, readResponseTimes } from './response-times.queries.js';
import { readSchoolTrend } from './school-trend.queries.js';

@Controller()
export class AnalyticsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /analytics/attendance', 'staff')
  attendance(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /analytics/attendance'>,
  ): Promise<SchoolTrend> {
    return readSchoolTrend(this.platform.db, caller, query);
  }

  @Route('GET /analytics/attendance/pupils', 'staff')
  pupils(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /analytics/attendance/pupils'>,
  ): Promise<Page<PupilFigures>> {
    return listPupilFigures(this.platform.db, caller, query);
  }

  @Route('GET /analytics/response-times', 'staff')
  responseTimes(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /analytics/response-times'>,
  ): Promise<ResponseTimes> {
    return readResponseTimes(this.platform.db, caller, query);
  }

  @Route('GET /analytics/response-times/issues', 'staff')
  issues(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /analytics/response-times/issues'>,
  ): Promise<Page<TimedIssue>> {
    return listTimedIssues(this.platform.db, caller, query);
  }

  @Route('GET /students/:id/analytics', 'parent or staff')
  pupil(
    @Who() caller: Caller,
    @Input() { id, query }: Input<'GET /students/:id/analytics'>,
  ): Promise<Trend> {
    return readPupilTrend(this.platform.db, caller, id, query);
  }
}
