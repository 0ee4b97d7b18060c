import { Controller } from '@nestjs/common';
import type { Register } from '#contracts/attendance/marks';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { readRegister } from './register.queries.js';

@Controller()
export class RegistersController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /classes/:id/registers/:date', 'staff')
  register(
    @Input() { caller, id, date }: StaffInput<'GET /classes/:id/registers/:date'>,
  ): Promise<Register> {
    return readRegister(this.platform.db, caller, id, date);
  }
}
