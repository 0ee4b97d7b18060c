import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import type { Picture } from '#contracts/safety/whereabouts';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { listPlacedPupils, readPicture } from './picture.queries.js';

@Controller()
export class WhereaboutsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /monitoring/picture', 'staff')
  picture(@Input() { caller }: StaffInput<'GET /monitoring/picture'>): Promise<Picture> {
    return readPicture(this.platform.db, caller);
  }

  @Route('GET /monitoring/pupils', 'staff')
  pupils(
    @Input() { caller, query }: StaffInput<'GET /monitoring/pupils'>,
  ): Promise<Reply<'GET /monitoring/pupils'>> {
    return listPlacedPupils(this.platform.db, caller, query);
  }
}
