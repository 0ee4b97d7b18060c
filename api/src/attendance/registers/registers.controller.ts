import { Controller } from '@nestjs/common';
import type { Register } from '#contracts/attendance/marks';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { saveMarks } from '#core/attendance/marks/save-marks';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { findClass } from '../../school/access/find-class.js';
import { lockedProblem, refuseMark } from '../marks/marks.policy.js';
import { readRegister } from './register.queries.js';
import { asOnThatDay, notOnRegister } from './registers.policy.js';

@Controller()
export class RegistersController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /classes/:id/registers/:date', 'staff')
  register(
    @Input() { caller, id, date }: StaffInput<'GET /classes/:id/registers/:date'>,
  ): Promise<Register> {
    return readRegister(this.platform.db, caller, id, date);
  }

  @Route('PUT /classes/:id/registers/:date', 'staff')
  async save(
    @Input() { caller, id, date, body }: StaffInput<'PUT /classes/:id/registers/:date'>,
  ): Promise<Reply<'PUT /classes/:id/registers/:date'>> {
    const { db } = this.platform;
    const taker = body.takenOnTheDay ? await asOnThatDay(db, caller, id, date) : caller;
    const day = { ...(await findClass(db, taker, id)), date };
    const refusal = refuseMark(taker, day, 'present');
    if (refusal) throw refusal;

    const { accountId, name: markerName } = caller;
    const outcome = await saveMarks(db, { ...body, ...day, side: 'school', accountId, markerName });
    if ('locked' in outcome) throw lockedProblem(outcome.locked);
    if ('notEnrolled' in outcome) throw await notOnRegister(db, day, body, outcome.notEnrolled);
    return { saved: outcome.saved, unchanged: body.marks.length - outcome.saved };
  }
}
