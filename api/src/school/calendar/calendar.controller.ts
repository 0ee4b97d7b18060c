import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { declareClosure, listClosures, readClosureReach } from './closures.js';
import { cancelClosure, shortenClosure } from './reopen.js';

@Controller()
export class CalendarController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /calendar/closures', 'staff')
  list(
    @Input() { caller, query }: StaffInput<'GET /calendar/closures'>,
  ): Promise<Reply<'GET /calendar/closures'>> {
    return listClosures(this.platform.db, caller.schoolId, query);
  }

  @Route('POST /calendar/closures', 'head or office')
  close(
    @Input() { caller, body }: StaffInput<'POST /calendar/closures'>,
  ): Promise<Reply<'POST /calendar/closures'>> {
    return this.platform.db.transaction((tx) => declareClosure(tx, caller, body));
  }

  @Route('GET /calendar/closures/:id/reach', 'head or office')
  reach(
    @Input() { caller, id }: StaffInput<'GET /calendar/closures/:id/reach'>,
  ): Promise<Reply<'GET /calendar/closures/:id/reach'>> {
    return readClosureReach(this.platform.db, caller, id);
  }

  @Route('PATCH /calendar/closures/:id', 'head or office')
  shorten(
    @Input() { caller, id, body }: StaffInput<'PATCH /calendar/closures/:id'>,
  ): Promise<Reply<'PATCH /calendar/closures/:id'>> {
    return this.platform.db.transaction((tx) => shortenClosure(tx, caller, id, body.to));
  }

  @Route('DELETE /calendar/closures/:id', 'head or office')
  cancel(
    @Input() { caller, id, query }: StaffInput<'DELETE /calendar/closures/:id'>,
  ): Promise<Reply<'DELETE /calendar/closures/:id'>> {
    return this.platform.db.transaction((tx) =>
      cancelClosure(tx, caller, id, query.pastDays === 'reopen'),
    );
  }
}
