import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import type { Plan, ReferralView } from '#contracts/school/referrals';
import { Platform } from '#platform/platform';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { readPlan } from './plan.queries.js';
import { listReferrals, sendReferral } from './referrals.js';

@Controller()
export class ReferralsController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /school/plan', 'head or office')
  plan(@Input() { caller }: StaffInput<'GET /school/plan'>): Promise<Plan> {
    return readPlan(this.platform, caller.schoolId);
  }

  @Route('GET /referrals', 'head or office')
  list(@Input() { caller, query }: StaffInput<'GET /referrals'>): Promise<Reply<'GET /referrals'>> {
    return listReferrals(this.platform.db, caller.schoolId, query);
  }

  @Route('POST /referrals', 'head or office')
  async send(@Input() { caller, body }: StaffInput<'POST /referrals'>): Promise<ReferralView> {
    await this.limits.spend('referral', [caller.schoolId]);
    return this.platform.db.transaction((tx) => sendReferral(tx, caller.schoolId, body));
  }
}
