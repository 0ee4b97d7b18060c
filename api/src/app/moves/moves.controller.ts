import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Promotion } from '#contracts/school/pupils';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import type { Tx } from '#platform/sql';
import { carryHistory } from '#core/app/carry-history';
import type { Moves } from '#core/school/roster/moves';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { promote } from '../../school/promotion/promote.js';
import { undoPromotion } from '../../school/promotion/undo-promotion.js';
import { transferPupil } from '../../school/roster/transfer-pupil.js';
import { withdrawPupil } from '../../school/roster/withdraw-pupil.js';

/** The roster's changes that also move marks and issues. */
@Controller()
export class MovesController {
  constructor(private readonly platform: Platform) {}

  @Route('POST /students/:id/transfer', 'head or office')
  async transfer(
    @Input() { caller, id, body }: StaffInput<'POST /students/:id/transfer'>,
  ): Promise<Done> {
    await this.move((tx) => transferPupil(tx, caller, id, body));
    return { message: t('Pupil moved') };
  }

  @Route('POST /students/:id/withdraw', 'head or office')
  async withdraw(
    @Input() { caller, id, body }: StaffInput<'POST /students/:id/withdraw'>,
  ): Promise<Done> {
    await this.move((tx) => withdrawPupil(tx, caller, id, body));
    return { message: t('Pupil withdrawn') };
  }

  @Route('DELETE /promotions', 'head or office')
  async undo(@Input() { caller }: StaffInput<'DELETE /promotions'>): Promise<Done> {
    await this.move((tx) => undoPromotion(tx, caller.schoolId));
    return { message: t('Promotion taken back') };
  }

  @Route('POST /promotions', 'head or office')
  promote(@Input() { caller, body }: StaffInput<'POST /promotions'>): Promise<Promotion> {
    return this.platform.db.transaction(async (tx) => {
      const { plan, moves } = await promote(tx, caller.schoolId, body);
      await carryHistory(tx, moves);
      return plan;
    });
  }

  private move(change: (tx: Tx) => Promise<Moves>): Promise<void> {
    return this.platform.db.transaction(async (tx) => carryHistory(tx, await change(tx)));
  }
}
