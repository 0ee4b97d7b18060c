import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Promotion, PromotionState } from '#contracts/school/pupils';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { StaffCaller } from '../../http/caller.js';
import { Input, Route } from '../../http/route.js';
import { promote } from '../promotion/promote.js';
import { readPromotionState } from '../promotion/promotion-state.js';
import { addClass, deleteClass, editClass } from './save-class.js';
import { undoPromotion } from '../promotion/undo-promotion.js';

@Controller()
export class ClassesController {
  constructor(private readonly platform: Platform) {}

  @Route('POST /classes', 'head or office')
  add(
    @Who() caller: StaffCaller,
    @Input() { body }: Input<'POST /classes'>,
  ): Promise<Reply<'POST /classes'>> {
    return this.platform.db.transaction((tx) => addClass(tx, caller.schoolId, body));
  }

  @Route('PATCH /classes/:id', 'head or office')
  async edit(
    @Who() caller: StaffCaller,
    @Input() { id, body }: Input<'PATCH /classes/:id'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => editClass(tx, caller, id, body));
    return { message: t('Class saved') };
  }

  @Route('DELETE /classes/:id', 'head or office')
  async remove(
    @Who() caller: StaffCaller,
    @Input() { id }: Input<'DELETE /classes/:id'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => deleteClass(tx, caller, id));
    return { message: t('Class deleted') };
  }

  @Route('GET /promotions/latest', 'head or office')
  latest(@Who() caller: StaffCaller): Promise<PromotionState> {
    return readPromotionState(this.platform.db, caller.schoolId);
  }

  @Route('DELETE /promotions', 'head or office')
  async undo(@Who() caller: StaffCaller): Promise<Done> {
    await this.platform.db.transaction((tx) => undoPromotion(tx, caller.schoolId));
    return { message: t('Promotion taken back') };
  }

  @Route('POST /promotions', 'head or office')
  promote(
    @Who() caller: StaffCaller,
    @Input() { body }: Input<'POST /promotions'>,
  ): Promise<Promotion> {
    return this.platform.db.transaction((tx) => promote(tx, caller.schoolId, body));
  }
}
