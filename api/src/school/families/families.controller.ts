import { Controller } from '@nestjs/common';
import type { Child } from '#contracts/school/families';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Account } from '#platform/entities/accounts';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route } from '../../http/route.js';
import { addChild } from './add-child.js';
import { checkClaim } from './claims.js';
import { approveLink, removeLink } from './decide-link.js';
import { listChildren, listLinks } from './families.queries.js';

@Controller()
export class FamiliesController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /children', 'parent')
  children(
    @Who() caller: Caller,
    @Input() { query }: Input<'GET /children'>,
  ): Promise<Reply<'GET /children'>> {
    return listChildren(this.platform.db, caller.accountId, query);
  }

  @Route('POST /children', 'parent')
  async add(@Who() caller: Caller, @Input() { body }: Input<'POST /children'>): Promise<Child> {
    // Each request mails an office, so even those that find a pupil are counted.
    await this.limits.spend('pupil-check', [caller.accountId]);
    const { phone } = await this.platform.db.em.findOneOrFail(Account, caller.accountId);
    const claim = await checkClaim(this.platform, { ...body, phone });
    return this.platform.db.transaction((tx) =>
      addChild(tx, caller.accountId, claim, Boolean(body.invitationToken)),
    );
  }

  @Route('GET /guardian-links', 'head or office')
  links(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /guardian-links'>,
  ): Promise<Reply<'GET /guardian-links'>> {
    return listLinks(this.platform.db, caller.schoolId, query);
  }

  @Route('POST /guardian-links/:id/approve', 'head or office')
  async approve(
    @Who() caller: StaffCaller,
    @Input() { id, body }: Input<'POST /guardian-links/:id/approve'>,
  ): Promise<Reply<'POST /guardian-links/:id/approve'>> {
    await this.platform.db.transaction((tx) => approveLink(tx, caller, id, body.studentId));
    return { message: t('Request approved') };
  }

  @Route('DELETE /guardian-links/:id', 'head or office')
  async remove(
    @Who() caller: StaffCaller,
    @Input() { id }: Input<'DELETE /guardian-links/:id'>,
  ): Promise<Reply<'DELETE /guardian-links/:id'>> {
    await this.platform.db.transaction((tx) => removeLink(tx, caller, id));
    return { message: t('Link removed') };
  }
}
