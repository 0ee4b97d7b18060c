import { Controller } from '@nestjs/common';
import type { Attendance, PupilDay } from '#contracts/attendance/marks';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { findPupil } from '../../school/access/find-pupil.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { listDisputes } from './disputes.queries.js';
import { readAttendance, readPupilDay } from './pupil.queries.js';

@Controller()
export class MarksController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /mark-disputes', 'staff')
  disputes(
    @Input() { caller, query }: StaffInput<'GET /mark-disputes'>,
  ): Promise<Reply<'GET /mark-disputes'>> {
    return listDisputes(this.platform.db, caller, query);
  }

  @Route('GET /students/:id/attendance', 'parent or staff')
  async attendance(
    @Input() { caller, id, query }: UserInput<'GET /students/:id/attendance'>,
  ): Promise<Attendance> {
    const { db } = this.platform;
    return readAttendance(db, caller, await findPupil(db, caller, id), query);
  }

  @Route('GET /students/:id/attendance/:date', 'parent or staff')
  async day(
    @Input() { caller, id, date }: UserInput<'GET /students/:id/attendance/:date'>,
  ): Promise<PupilDay> {
    const { db } = this.platform;
    return readPupilDay(db, caller, await findPupil(db, caller, id), date);
  }
}
