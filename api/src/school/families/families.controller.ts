import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { Child } from '#contracts/school/families';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { Platform } from '#platform/platform';
import { RateLimits } from '../../http/rate-limits.js';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { findPupil } from '../access/find-pupil.js';
import { addChild, checkClaim } from './claims.js';
import { approveLink, removeLink } from './decide-link.js';
import { listChildren, listLinks, listUnlinked, readContacts } from './families.queries.js';
import { GuardianLink } from '#platform/entities/roster';
import { Problem } from '../../http/problem.js';
import { keepOnlyThisDevice, linkByBirthDate } from './link-by-birth-date.js';
import { listedPupils } from './listed-pupils.js';

@Controller()
export class FamiliesController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /children', 'parent')
  children(
    @Input() { caller, query }: UserInput<'GET /children'>,
  ): Promise<Reply<'GET /children'>> {
    return listChildren(this.platform.db, caller.accountId, query);
  }

  @Route('POST /children', 'parent')
  async add(@Input() { caller, body }: UserInput<'POST /children'>): Promise<Child> {
    // Each request mails an office, so even those that find a pupil are counted.
    await this.limits.spend('pupil-check', [caller.accountId]);
    if (!('childName' in body)) {
      const outcome = await this.platform.db.transaction(async (tx) => {
        await keepOnlyThisDevice(tx, caller);
        return linkByBirthDate(tx, caller.accountId, body.dateOfBirth);
      });
      if (outcome instanceof Problem) throw outcome;
      return outcome;
    }
    const { phone } = await this.platform.db.em.findOneOrFail(Account, caller.accountId);
    const claim = await checkClaim(this.platform, { ...body, phone });
    return this.platform.db.transaction(async (tx) => {
      await keepOnlyThisDevice(tx, caller);
      return addChild(tx, caller.accountId, claim, Boolean(body.invitationToken));
    });
  }

  @Route('GET /account/listed-children', 'parent')
  async listed(
    @Input() { caller }: UserInput<'GET /account/listed-children'>,
  ): Promise<Reply<'GET /account/listed-children'>> {
    const pupils = await listedPupils(this.platform.db, { ...caller, id: caller.accountId });
    const waiting = pupils.filter(({ isLinked, requestId }) => !isLinked && !requestId);
    return {
      waiting: waiting.length,
      hasOtherAccount: waiting.some((each) => each.hasOtherAccount),
    };
  }

  @Route('GET /guardian-links', 'head or office')
  links(
    @Input() { caller, query }: StaffInput<'GET /guardian-links'>,
  ): Promise<Reply<'GET /guardian-links'>> {
    return listLinks(this.platform.db, caller.schoolId, query);
  }

  @Route('POST /guardian-links/:id/approve', 'head or office')
  async approve(
    @Input() { caller, id, body }: StaffInput<'POST /guardian-links/:id/approve'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => approveLink(tx, caller, id, body.studentId));
    return { message: t('Request approved') };
  }

  @Route('DELETE /guardian-links/:id', 'head or office')
  async remove(@Input() { caller, id }: StaffInput<'DELETE /guardian-links/:id'>): Promise<Done> {
    const { db } = this.platform;
    const link = await db.em.findOne(GuardianLink, { id, schoolId: caller.schoolId });
    if (link?.studentId) refuseBarredStaff(caller, [link.studentId]);
    await db.transaction((tx) => removeLink(tx, caller, id));
    return { message: t('Link removed') };
  }

  @Route('GET /students/:id/contacts', 'staff')
  async contacts(
    @Input() { caller, id }: StaffInput<'GET /students/:id/contacts'>,
  ): Promise<Reply<'GET /students/:id/contacts'>> {
    await findPupil(this.platform.db, caller, id);
    return { items: await readContacts(this.platform.db, id) };
  }

  @Route('GET /unlinked-students', 'head or office')
  unlinked(
    @Input() { caller, query }: StaffInput<'GET /unlinked-students'>,
  ): Promise<Reply<'GET /unlinked-students'>> {
    return listUnlinked(this.platform.db, caller.schoolId, query);
  }
}
