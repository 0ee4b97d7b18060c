import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { changeStaff, handOver, removeStaff } from './manage-staff.js';
import { listStaff } from './staff.queries.js';
import { addSubstitute, removeSubstitute } from './substitutes.js';

@Controller()
export class StaffController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /staff', 'head or office')
  list(@Input() { caller, query }: StaffInput<'GET /staff'>): Promise<Reply<'GET /staff'>> {
    return listStaff(this.platform.db, caller.schoolId, query);
  }

  @Route('PATCH /staff/:id', 'head')
  async change(@Input() { caller, id, body }: StaffInput<'PATCH /staff/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => changeStaff(tx, caller, id, body));
    return { message: t('Changes saved') };
  }

  @Route('DELETE /staff/:id', 'head')
  async remove(@Input() { caller, id }: StaffInput<'DELETE /staff/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => removeStaff(tx, caller, id));
    return { message: t('Removed from the staff') };
  }

  @Route('POST /staff/:id/handover', 'head')
  async handOver(@Input() { caller, id }: StaffInput<'POST /staff/:id/handover'>): Promise<Done> {
    await this.platform.db.transaction((tx) => handOver(tx, caller, id));
    return { message: t('The school has been handed over') };
  }

  @Route('POST /substitutions', 'head or office')
  substitute(
    @Input() { caller, body }: StaffInput<'POST /substitutions'>,
  ): Promise<Reply<'POST /substitutions'>> {
    return this.platform.db.transaction((tx) => addSubstitute(tx, caller, body));
  }

  @Route('DELETE /substitutions/:id', 'head or office')
  async endSubstitution(
    @Input() { caller, id }: StaffInput<'DELETE /substitutions/:id'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => removeSubstitute(tx, caller, id));
    return { message: t('Substitution removed') };
  }
}
