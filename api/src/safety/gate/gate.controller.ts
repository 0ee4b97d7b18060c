import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { Claim, GateCheck, GateDay } from '#contracts/safety/gate';
import { configureSchools } from '#core/school/settings/school';
import { t } from '#domain/language';
import { announce } from '#platform/outbox/enqueue';
import { Platform } from '#platform/platform';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { checkVisitor } from './check-visitor.js';
import { listWatched, readGateDay } from './gate.queries.js';
import { recordStop } from './record-stop.js';
import { releaseAtGate, releaseByOffice } from './release.js';

@Controller()
export class GateController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /gate', 'gate staff')
  day(@Input() { caller }: StaffInput<'GET /gate'>): Promise<GateDay> {
    return readGateDay(this.platform.db, caller);
  }

  @Route('PUT /gate', 'head or office')
  async switch(@Input() { caller, body }: StaffInput<'PUT /gate'>): Promise<Done> {
    await this.platform.db.transaction(async (tx) => {
      await configureSchools(tx, caller.schoolId, { gateOn: body.on });
      announce(tx, caller.schoolId, { stale: [{ key: '*' }] });
    });
    return { message: t('Saved') };
  }

  @Route('GET /gate/barred', 'gate staff')
  async barred(
    @Input() { caller }: StaffInput<'GET /gate/barred'>,
  ): Promise<Reply<'GET /gate/barred'>> {
    return { items: await listWatched(this.platform.db, caller.schoolId) };
  }

  @Route('POST /gate/checks', 'gate staff')
  check(@Input() { caller, body }: StaffInput<'POST /gate/checks'>): Promise<GateCheck> {
    return this.withFewTries(caller, body, async (tx) => {
      const visit = await checkVisitor(tx, caller, body);
      await recordStop(tx, caller, visit);
      return visit.check;
    });
  }

  @Route('POST /gate/releases', 'gate staff')
  async release(@Input() { caller, body }: StaffInput<'POST /gate/releases'>): Promise<Done> {
    const refusal = await this.withFewTries(caller, body, (tx) => releaseAtGate(tx, caller, body));
    if (refusal) throw refusal;
    return { message: t('The release is recorded') };
  }

  @Route('POST /gate/office-releases', 'head or office')
  async officeRelease(
    @Input() { caller, body }: StaffInput<'POST /gate/office-releases'>,
  ): Promise<Done> {
    const refusal = await this.platform.db.transaction((tx) => releaseByOffice(tx, caller, body));
    if (refusal) throw refusal;
    return { message: t('The release is recorded') };
  }

  /** Wrong codes stop only this person's codes: names, the office and other guards go on. */
  private withFewTries<Result>(
    caller: StaffCaller,
    { code }: Claim,
    work: (tx: Tx) => Promise<Result>,
  ): Promise<Result> {
    const attempt = (): Promise<Result> => this.platform.db.transaction(work);
    return code ? this.limits.failures('gate-code', [caller.accountId], attempt) : attempt();
  }
}
