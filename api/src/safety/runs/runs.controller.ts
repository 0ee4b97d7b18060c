import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { Act } from '#core/safety/runs/bus-day';
import { declareDelay, endOfDelay } from '#core/safety/runs/declare-delay';
import { endRun, resumeRun, type RunOfBus, tryToEnd } from '#core/safety/runs/end-run';
import { startRun } from '#core/safety/runs/start-run';
import { correctedTime } from '#domain/device-time';
import { plural, t } from '#domain/language';
import { Platform } from '#platform/platform';
import type { Tx } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, Problem } from '../../http/problem.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { readBusLists } from './bus-lists.queries.js';
import { readFleet } from './fleet.queries.js';
import { markLate } from './mark-late.js';
import { findBusAt, findRunAt } from './runs.policy.js';

interface Asked {
  caller: StaffCaller;
  id: string;
  body: { at?: string; sentAt?: string };
}

function actOf(tx: Tx, { caller, body }: Asked): Act {
  return { at: correctedTime(tx.now, body.at, body.sentAt), by: caller.name };
}

@Controller()
export class RunsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /bus-lists', 'any staff')
  lists(
    @Input() { caller, query }: StaffInput<'GET /bus-lists'>,
  ): Promise<Reply<'GET /bus-lists'>> {
    return readBusLists(this.platform.db, caller, query.busId);
  }

  @Route('GET /runs', 'head or office')
  fleet(@Input() { caller }: StaffInput<'GET /runs'>): Promise<Reply<'GET /runs'>> {
    return readFleet(this.platform.db, caller.schoolId);
  }

  @Route('POST /buses/:id/runs', 'any staff')
  start(@Input() asked: StaffInput<'POST /buses/:id/runs'>): Promise<{ id: string }> {
    return this.platform.db.transaction(async (tx) => {
      const act = actOf(tx, asked);
      const bus = await findBusAt(tx, asked.caller, asked.id, act.at);
      const run = await startRun(tx, bus, { ...asked.body, ...act });
      if (run.busId !== bus.id || run.direction !== asked.body.direction)
        throw fieldProblem('duplicate', 'id', t('is the id of another run'));
      return { id: run.id };
    });
  }

  @Route('POST /buses/:id/delays', 'any staff')
  delay(
    @Input() asked: StaffInput<'POST /buses/:id/delays'>,
  ): Promise<Reply<'POST /buses/:id/delays'>> {
    return this.platform.db.transaction(async (tx) => {
      const { caller, id, body } = asked;
      const act = actOf(tx, asked);
      const bus = await findBusAt(tx, caller, id, act.at);
      const delay = await declareDelay(tx, bus, { ...body, ...act, accountId: caller.accountId });
      if (delay.busId !== bus.id || delay.minutes !== body.minutes)
        throw fieldProblem('duplicate', 'id', t('is the id of another delay'));
      return { id: delay.id, until: endOfDelay(delay).toISOString() };
    });
  }

  @Route('POST /runs/:id/end', 'any staff')
  async end(@Input() asked: StaffInput<'POST /runs/:id/end'>): Promise<Done> {
    // The refusal comes after the commit, so that the attempt is kept.
    const { length } = await this.onRun(asked, endRun);
    if (length === 0) return { message: t('The run has ended') };
    throw new Problem(
      'still-aboard',
      plural(
        'The run cannot end: {{count}} child is still aboard.',
        'The run cannot end: {{count}} children are still aboard.',
        length,
      ),
    );
  }

  @Route('POST /runs/:id/attempts', 'any staff')
  async attempt(@Input() asked: StaffInput<'POST /runs/:id/attempts'>): Promise<Done> {
    await this.onRun(asked, tryToEnd);
    return { message: t('The attempt is recorded') };
  }

  @Route('POST /runs/:id/resume', 'any staff')
  async resume(@Input() asked: StaffInput<'POST /runs/:id/resume'>): Promise<Done> {
    await this.onRun(asked, (tx, found, { at }) => resumeRun(tx, found, at));
    return { message: t('The run goes on') };
  }

  @Route('POST /runs/:id/late-arrivals', 'head or office')
  markLate(
    @Input() { caller, id, body }: StaffInput<'POST /runs/:id/late-arrivals'>,
  ): Promise<{ marked: number }> {
    return this.onRun({ caller, id, body: {} }, async (tx, found) => ({
      marked: await markLate(tx, caller, found, body.studentIds),
    }));
  }

  private onRun<Result>(
    asked: Asked,
    use: (tx: Tx, found: RunOfBus, act: Act) => Promise<Result>,
  ): Promise<Result> {
    return this.platform.db.transaction(async (tx) => {
      const act = actOf(tx, asked);
      return use(tx, await findRunAt(tx, asked.caller, asked.id, act.at), act);
    });
  }
}
