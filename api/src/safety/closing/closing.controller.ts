import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import type { Closing } from '#contracts/safety/closing';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { listClosings, readClosingPage } from './closing.queries.js';
import { signDay } from './sign-day.js';

@Controller()
export class ClosingController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /closings', 'head or office')
  list(@Input() { caller }: StaffInput<'GET /closings'>): Promise<Reply<'GET /closings'>> {
    return listClosings(this.platform.db, caller);
  }

  @Route('GET /closing', 'head or office')
  page(@Input() { caller, query }: StaffInput<'GET /closing'>): Promise<Reply<'GET /closing'>> {
    return readClosingPage(this.platform.db, caller, query);
  }

  @Route('POST /closing/signatures', 'head')
  sign(@Input() { caller, body }: StaffInput<'POST /closing/signatures'>): Promise<Closing> {
    return this.platform.db.transaction((tx) => signDay(tx, caller, body));
  }
}
