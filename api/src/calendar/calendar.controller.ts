import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Who } from '../access/access.guard.js';
import type { StaffCaller } from '../access/caller.js';
import { Input, Route } from '../http/route.js';
import { cancelClosure, declareClosure, listClosures } from './closures.js';

@Controller()
export class CalendarController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /calendar/closures', 'staff')
  list(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /calendar/closures'>,
  ): Promise<Reply<'GET /calendar/closures'>> {
    return listClosures(this.platform.db, caller.schoolId, query);
  }

  @Route('POST /calendar/closures', 'head or office')
  close(
    @Who() caller: StaffCaller,
    @Input() { body }: Input<'POST /calendar/closures'>,
  ): Promise<Reply<'POST /calendar/closures'>> {
    return this.platform.db.transaction((tx) => declareClosure(tx, caller.schoolId, body));
  }

  @Route('DELETE /calendar/closures/:id', 'head or office')
  async reopen(
    @Who() caller: StaffCaller,
    @Input() { id }: Input<'DELETE /calendar/closures/:id'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => cancelClosure(tx, caller.schoolId, id));
    return { message: t('Closure cancelled') };
  }
}
