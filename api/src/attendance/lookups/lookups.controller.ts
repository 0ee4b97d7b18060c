import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { listAbsentees } from './absentees.js';
import { searchPupils } from './search-pupils.js';

/** The quick ways by which staff reach a pupil. */
@Controller()
export class LookupsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /pupil-search', 'staff')
  search(
    @Input() { caller, query }: StaffInput<'GET /pupil-search'>,
  ): Promise<Reply<'GET /pupil-search'>> {
    return searchPupils(this.platform.db, caller, query);
  }

  @Route('GET /absentees', 'staff')
  absentees(
    @Input() { caller, query }: StaffInput<'GET /absentees'>,
  ): Promise<Reply<'GET /absentees'>> {
    return listAbsentees(this.platform.db, caller, query);
  }
}
