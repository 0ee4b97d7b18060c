import type { Plan } from '#contracts/school/referrals';
import { dayIn } from '#domain/days';
import { discounted, lastFreeDay, REFERRAL_DISCOUNT_PERCENT } from '#domain/school/plan';
import { School } from '#platform/entities/schools';
import { Referral } from '#platform/entities/service';
import type { Platform } from '#platform/platform';

/** Discounts do not stack: one joined referral, given or received, earns it. */
export async function readPlan({ db, config }: Platform, schoolId: string): Promise<Plan> {
  const { createdAt, timeZone } = await db.em.findOneOrFail(School, schoolId);
  const joined = await db.em.count(Referral, {
    joinedAt: { $ne: null },
    $or: [{ schoolId }, { referredSchoolId: schoolId }],
  });
  const freeUntil = lastFreeDay(dayIn(createdAt, timeZone));
  const discountPercent = joined > 0 ? REFERRAL_DISCOUNT_PERCENT : 0;
  const listPrice = config.monthlyPrice;
  return {
    freeUntil,
    free: dayIn(db.now, timeZone) <= freeUntil,
    listPrice,
    discountPercent,
    monthlyPrice: listPrice && discounted(listPrice, discountPercent),
  };
}
