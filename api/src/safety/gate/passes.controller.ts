import { Controller } from '@nestjs/common';
import type { Page } from '#contracts/fields';
import type { PassView, PupilPasses } from '#contracts/safety/passes';
import { Platform } from '#platform/platform';
import type { Caller } from '../../http/caller.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { askForPass } from './ask-for-pass.js';
import { decidePass } from './decide-pass.js';
import { listPasses, presentPass, readPupilPasses } from './passes.queries.js';

@Controller()
export class PassesController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /students/:id/passes', 'parent, head or office')
  async ofPupil(
    @Input() { caller, id }: UserInput<'GET /students/:id/passes'>,
  ): Promise<PupilPasses> {
    const { db } = this.platform;
    return readPupilPasses(db, caller, await findPupil(db, caller, id));
  }

  @Route('POST /students/:id/passes', 'parent, head or office')
  async ask(
    @Input() { caller, id, body }: UserInput<'POST /students/:id/passes'>,
  ): Promise<PassView> {
    if (!caller.role) await this.limits.spend('pass', [caller.accountId]);
    return this.platform.db.transaction(async (tx) =>
      presentPass(caller, await askForPass(tx, caller, await findPupil(tx, caller, id), body)),
    );
  }

  @Route('GET /passes', 'head or office')
  list(@Input() { caller, query }: StaffInput<'GET /passes'>): Promise<Page<PassView>> {
    return listPasses(this.platform.db, caller, query);
  }

  @Route('POST /passes/:id/approve', 'head or office')
  approve(@Input() { caller, id }: StaffInput<'POST /passes/:id/approve'>): Promise<PassView> {
    return this.decide(caller, id, 'approved');
  }

  @Route('POST /passes/:id/decline', 'head or office')
  decline(
    @Input() { caller, id, body }: StaffInput<'POST /passes/:id/decline'>,
  ): Promise<PassView> {
    return this.decide(caller, id, 'declined', body.reason);
  }

  @Route('POST /passes/:id/cancel', 'parent, head or office')
  cancel(@Input() { caller, id }: UserInput<'POST /passes/:id/cancel'>): Promise<PassView> {
    return this.decide(caller, id, 'cancelled');
  }

  private decide(
    caller: Caller,
    id: string,
    decision: 'approved' | 'declined' | 'cancelled',
    answer?: string | null,
  ): Promise<PassView> {
    return this.platform.db.transaction(async (tx) =>
      presentPass(caller, await decidePass(tx, caller, id, decision, answer)),
    );
  }
}
