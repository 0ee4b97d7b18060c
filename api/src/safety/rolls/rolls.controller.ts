import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { readRollList } from './roll-list.queries.js';
import { tellOfRefusal } from './tell-of-refusal.js';
import { readTodaysRolls } from './todays-rolls.queries.js';

@Controller()
export class RollsController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /rolls', 'staff')
  today(@Input() { caller }: StaffInput<'GET /rolls'>): Promise<Reply<'GET /rolls'>> {
    return readTodaysRolls(this.platform.db, caller);
  }

  @Route('GET /classes/:id/roll', 'staff')
  list(
    @Input() { caller, id }: StaffInput<'GET /classes/:id/roll'>,
  ): Promise<Reply<'GET /classes/:id/roll'>> {
    return readRollList(this.platform.db, caller, id);
  }

  @Route('POST /refused-entries', 'any staff')
  async refused(
    @Input() { caller, body }: StaffInput<'POST /refused-entries'>,
  ): Promise<Reply<'POST /refused-entries'>> {
    await this.limits.spend('refused-entry', [caller.accountId]);
    await this.platform.db.transaction((tx) => tellOfRefusal(tx, caller, body));
    return { message: t('The office has been told') };
  }
}
