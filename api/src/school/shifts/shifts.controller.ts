import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { ShiftView } from '#contracts/school/shifts';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { createShift, editShift, removeShift } from './manage-shifts.js';
import { hasRollCalls, listShifts } from './shifts.queries.js';

@Controller()
export class ShiftsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /shifts', 'staff')
  async list(@Input() { caller }: StaffInput<'GET /shifts'>): Promise<Reply<'GET /shifts'>> {
    const { db } = this.platform;
    return {
      items: await listShifts(db, caller.schoolId),
      hasRollCalls: await hasRollCalls(db, caller.schoolId),
    };
  }

  @Route('PUT /school/first-shift', 'head')
  first(@Input() { caller, body }: StaffInput<'PUT /school/first-shift'>): Promise<ShiftView> {
    return this.platform.db.transaction((tx) => editShift(tx, caller.schoolId, null, body));
  }

  @Route('POST /shifts', 'head')
  add(@Input() { caller, body }: StaffInput<'POST /shifts'>): Promise<ShiftView> {
    return this.platform.db.transaction((tx) => createShift(tx, caller.schoolId, body));
  }

  @Route('PUT /shifts/:id', 'head')
  edit(@Input() { caller, id, body }: StaffInput<'PUT /shifts/:id'>): Promise<ShiftView> {
    return this.platform.db.transaction((tx) => editShift(tx, caller.schoolId, id, body));
  }

  @Route('DELETE /shifts/:id', 'head')
  async remove(@Input() { caller, id }: StaffInput<'DELETE /shifts/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => removeShift(tx, caller.schoolId, id));
    return { message: t('Shift deleted') };
  }
}
