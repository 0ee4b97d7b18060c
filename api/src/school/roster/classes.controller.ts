import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { PromotionState } from '#contracts/school/pupils';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { readPromotionState } from '../promotion/promotion-state.js';
import { addClass, deleteClass, editClass } from './save-class.js';

@Controller()
export class ClassesController {
  constructor(private readonly platform: Platform) {}

  @Route('POST /classes', 'head or office')
  add(@Input() { caller, body }: StaffInput<'POST /classes'>): Promise<Reply<'POST /classes'>> {
    return this.platform.db.transaction((tx) => addClass(tx, caller.schoolId, body));
  }

  @Route('PATCH /classes/:id', 'head or office')
  async edit(@Input() { caller, id, body }: StaffInput<'PATCH /classes/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => editClass(tx, caller, id, body));
    return { message: t('Class saved') };
  }

  @Route('DELETE /classes/:id', 'head or office')
  async remove(@Input() { caller, id }: StaffInput<'DELETE /classes/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => deleteClass(tx, caller, id));
    return { message: t('Class deleted') };
  }

  @Route('GET /promotions/latest', 'head or office')
  latest(@Input() { caller }: StaffInput<'GET /promotions/latest'>): Promise<PromotionState> {
    return readPromotionState(this.platform.db, caller.schoolId);
  }
}
