import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { addOwnSchool, addParentRole, leaveAsParent } from './change-roles.js';

@Controller()
export class ChangeRolesController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('POST /account/parent-role', 'any staff')
  async becomeParent(@Input() { caller }: StaffInput<'POST /account/parent-role'>): Promise<Done> {
    await this.platform.db.transaction((tx) => addParentRole(tx, caller));
    return { message: t('You can now add your child') };
  }

  @Route('POST /account/schools', 'head')
  async addSchool(
    @Input() { caller, body }: StaffInput<'POST /account/schools'>,
  ): Promise<Reply<'POST /account/schools'>> {
    const { db, config } = this.platform;
    await this.limits.spend('another-school', [caller.accountId]);
    return { id: await db.transaction((tx) => addOwnSchool(tx, caller, body, config.demoMode)) };
  }

  @Route('DELETE /account', 'parent')
  async delete(@Input() { caller }: UserInput<'DELETE /account'>): Promise<Done> {
    const { stays } = await this.platform.db.transaction((tx) => leaveAsParent(tx, caller));
    return {
      message: stays
        ? t("Your parent's role has been deleted")
        : t('Your account has been deleted'),
    };
  }
}
