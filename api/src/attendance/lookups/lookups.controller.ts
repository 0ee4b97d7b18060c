import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { StaffCaller } from '../../http/caller.js';
import { Input, Route } from '../../http/route.js';
import { listAbsentees } from './absentees.js';
import { searchPupils } from './search-pupils.js';

/** The quick ways by which staff reach a pupil. */
@Controller()
export class LookupsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /pupil-search', 'staff')
  search(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /pupil-search'>,
  ): Promise<Reply<'GET /pupil-search'>> {
    return searchPupils(this.platform.db, caller, query);
  }

  @Route('GET /absentees', 'staff')
  absentees(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /absentees'>,
  ): Promise<Reply<'GET /absentees'>> {
    return listAbsentees(this.platform.db, caller, query);
  }
}
