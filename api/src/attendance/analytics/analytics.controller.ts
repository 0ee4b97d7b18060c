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
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { readPupilTrend } from './pupil-trend.queries.js';
import { listPupilFigures } from './pupils.queries.js';
import { listTimedIssues, readResponseTimes } from './response-times.queries.js';
import { readSchoolTrend } from './school-trend.queries.js';

@Controller()
export class AnalyticsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /analytics/attendance', 'staff')
  attendance(
    @Input() { caller, query }: StaffInput<'GET /analytics/attendance'>,
  ): Promise<SchoolTrend> {
    return readSchoolTrend(this.platform.db, caller, query);
  }

  @Route('GET /analytics/attendance/pupils', 'staff')
  pupils(
    @Input() { caller, query }: StaffInput<'GET /analytics/attendance/pupils'>,
  ): Promise<Page<PupilFigures>> {
    return listPupilFigures(this.platform.db, caller, query);
  }

  @Route('GET /analytics/response-times', 'staff')
  responseTimes(
    @Input() { caller, query }: StaffInput<'GET /analytics/response-times'>,
  ): Promise<ResponseTimes> {
    return readResponseTimes(this.platform.db, caller, query);
  }

  @Route('GET /analytics/response-times/issues', 'staff')
  issues(
    @Input() { caller, query }: StaffInput<'GET /analytics/response-times/issues'>,
  ): Promise<Page<TimedIssue>> {
    return listTimedIssues(this.platform.db, caller, query);
  }

  @Route('GET /students/:id/analytics', 'parent or staff')
  pupil(@Input() { caller, id, query }: UserInput<'GET /students/:id/analytics'>): Promise<Trend> {
    return readPupilTrend(this.platform.db, caller, id, query);
  }
}
