import { Controller } from '@nestjs/common';
import type { Membership } from '#contracts/accounts/memberships';
import type { TrustDay } from '#contracts/accounts/roles';
import type { Reply } from '#contracts/routes';
import { Session } from '#platform/entities/accounts';
import { Platform } from '#platform/platform';
import { mayActAs } from '../../accounts/roles/may-act-as.js';
import { rolesOf } from '../../accounts/roles/memberships.js';
import { notSignedIn } from '../../accounts/sign-in/acting.js';
import type { Caller } from '../../http/caller.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { countMissing } from '../../safety/issues/issues.queries.js';
import { Callers } from '../access/callers.js';
import { readTrustDay } from './trust.queries.js';

/** The only routes that read across an account's roles. They give counts, and name no pupil. */
@Controller()
export class RolesController {
  constructor(
    private readonly platform: Platform,
    private readonly callers: Callers,
  ) {}

  @Route('GET /account/roles', 'parent or any staff')
  async list(
    @Input() { caller }: UserInput<'GET /account/roles'>,
  ): Promise<Reply<'GET /account/roles'>> {
    const items = [];
    for (const { role, as } of await this.inEachRole(caller))
      items.push({ ...role, missing: as ? await countMissing(this.platform.db, as) : null });
    return { items };
  }

  @Route('GET /trust/today', 'head')
  async today(@Input() { caller }: StaffInput<'GET /trust/today'>): Promise<TrustDay> {
    const roles = await this.inEachRole(caller);
    const schoolIds = roles.flatMap(({ as }) => (as?.role === 'head' && as.schoolId) || []);
    return readTrustDay(this.platform.db, schoolIds);
  }

  /** Each role with the caller that this sign-in would be in it, if it may take it. */
  private async inEachRole({
    sessionId,
    accountId,
  }: Caller): Promise<{ role: Membership; as?: Caller }[]> {
    const { db } = this.platform;
    const session = await db.em.findOne(Session, sessionId);
    if (!session) throw notSignedIn();
    const all = [];
    for (const role of await rolesOf(db, accountId)) {
      const isOpen = (await mayActAs(db, session, role)) === true;
      const as = isOpen ? await this.callers.of({ sessionId, schoolId: role.schoolId }) : undefined;
      all.push({ role, as });
    }
    return all;
  }
}
