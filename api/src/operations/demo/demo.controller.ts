import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { resetDemoToday } from '#core/operations/demo/seed';
import { skipToLunch } from '#core/operations/demo/after-lunch';
import { Problem } from '../../http/problem.js';
import { Input, Route } from '../../http/route.js';
import { requireSameOrigin } from '../../http/same-origin.js';

@Controller()
export class DemoController {
  constructor(private readonly platform: Platform) {}

  @Route('POST /demo/reset-today', 'anyone in demo mode')
  async reset(@Input() { request }: Input<'POST /demo/reset-today'>): Promise<Done> {
    requireSameOrigin(request, this.platform.config);
    await this.platform.db.transaction(resetDemoToday);
    return { message: t('Today has been reset') };
  }

  @Route('POST /demo/after-lunch', 'anyone in demo mode')
  async afterLunch(
    @Input() { request }: Input<'POST /demo/after-lunch'>,
  ): Promise<Reply<'POST /demo/after-lunch'>> {
    requireSameOrigin(request, this.platform.config);
    const rollCallId = await this.platform.db.transaction(skipToLunch);
    if (rollCallId) return { rollCallId };
    throw new Problem(
      'not-found',
      t('The demo class has no roll call. Add one under Calendar, or run haazir demo reset.'),
    );
  }
}
