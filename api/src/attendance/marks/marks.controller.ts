import { Controller } from '@nestjs/common';
import type { Attendance, PupilDay, Register } from '#contracts/attendance/marks';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { Input, Route } from '../../http/route.js';
import { listDisputes } from './disputes.queries.js';
import { saveOneMark } from './mark-pupil.js';
import { readAttendance, readPupilDay } from './pupil.queries.js';
import { readRegister } from '../registers/register.queries.js';
import { saveRegister } from '../registers/save-register.js';

@Controller()
export class MarksController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /classes/:id/registers/:date', 'staff')
  register(
    @Who() caller: StaffCaller,
    @Input() { id, date }: Input<'GET /classes/:id/registers/:date'>,
  ): Promise<Register> {
    return readRegister(this.platform.db, caller, id, date);
  }

  @Route('PUT /classes/:id/registers/:date', 'staff')
  saveRegister(
    @Who() caller: StaffCaller,
    @Input() { id, date, body }: Input<'PUT /classes/:id/registers/:date'>,
  ): Promise<Reply<'PUT /classes/:id/registers/:date'>> {
    return saveRegister(this.platform.db, caller, id, date, body);
  }

  @Route('GET /mark-disputes', 'staff')
  disputes(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /mark-disputes'>,
  ): Promise<Reply<'GET /mark-disputes'>> {
    return listDisputes(this.platform.db, caller, query);
  }

  @Route('GET /students/:id/attendance', 'parent or staff')
  attendance(
    @Who() caller: Caller,
    @Input() { id, query }: Input<'GET /students/:id/attendance'>,
  ): Promise<Attendance> {
    return readAttendance(this.platform.db, caller, id, query);
  }

  @Route('GET /students/:id/attendance/:date', 'parent or staff')
  async day(
    @Who() caller: Caller,
    @Input() { id, date }: Input<'GET /students/:id/attendance/:date'>,
  ): Promise<PupilDay> {
    const { db } = this.platform;
    return readPupilDay(db, caller, await findPupil(db, caller, id), date);
  }

  @Route('PUT /students/:id/attendance/:date', 'parent or staff')
  async mark(
    @Who() caller: Caller,
    @Input() { id, date, body }: Input<'PUT /students/:id/attendance/:date'>,
  ): Promise<PupilDay> {
    const { db } = this.platform;
    const pupil = await findPupil(db, caller, id);
    await saveOneMark(db, caller, pupil, date, body);
    return readPupilDay(db, caller, pupil, date);
  }

  @Route('POST /students/:id/attendance/:date/corrections', 'parent or staff')
  correct(
    @Who() caller: Caller,
    @Input() input: Input<'POST /students/:id/attendance/:date/corrections'>,
  ): Promise<PupilDay> {
    return this.mark(caller, input);
  }
}
