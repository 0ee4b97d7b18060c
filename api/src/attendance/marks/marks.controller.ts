import { Controller } from '@nestjs/common';
import type { Attendance, PupilDay } from '#contracts/attendance/marks';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { Input, Route } from '../../http/route.js';
import { listDisputes } from './disputes.queries.js';
import { readAttendance, readPupilDay } from './pupil.queries.js';

@Controller()
export class MarksController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /mark-disputes', 'staff')
  disputes(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /mark-disputes'>,
  ): Promise<Reply<'GET /mark-disputes'>> {
    return listDisputes(this.platform.db, caller, query);
  }

  @Route('GET /students/:id/attendance', 'parent or staff')
  async attendance(
    @Who() caller: Caller,
    @Input() { id, query }: Input<'GET /students/:id/attendance'>,
  ): Promise<Attendance> {
    const { db } = this.platform;
    return readAttendance(db, caller, await findPupil(db, caller, id), query);
  }

  @Route('GET /students/:id/attendance/:date', 'parent or staff')
  async day(
    @Who() caller: Caller,
    @Input() { id, date }: Input<'GET /students/:id/attendance/:date'>,
  ): Promise<PupilDay> {
    const { db } = this.platform;
    return readPupilDay(db, caller, await findPupil(db, caller, id), date);
  }
}
