import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { IssueView } from '#contracts/safety/issues';
import type { Directory, WhereaboutsView } from '#contracts/safety/sightings';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { sideOfCaller } from '../../http/caller.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { readDirectory } from './directory.queries.js';
import { reportMissing } from './report-missing.js';
import { saveSightings } from './save-sightings.js';
import { voidSighting } from './void-sighting.js';
import { readPupilWhereabouts } from './whereabouts.queries.js';

@Controller()
export class SightingsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /pupil-directory', 'any staff')
  directory(@Input() { caller }: StaffInput<'GET /pupil-directory'>): Promise<Directory> {
    return readDirectory(this.platform.db, caller.schoolId);
  }

  @Route('POST /students/:id/missing', 'any staff')
  report(
    @Input() { caller, id, body }: StaffInput<'POST /students/:id/missing'>,
  ): Promise<IssueView> {
    return this.platform.db.transaction((tx) => reportMissing(tx, caller, id, body));
  }

  @Route('POST /sightings', 'any staff')
  save(
    @Input() { caller, body }: StaffInput<'POST /sightings'>,
  ): Promise<Reply<'POST /sightings'>> {
    return this.platform.db.transaction((tx) => saveSightings(tx, caller, body));
  }

  @Route('POST /sightings/:id/void', 'any staff')
  async void(@Input() { caller, id, body }: StaffInput<'POST /sightings/:id/void'>): Promise<Done> {
    await this.platform.db.transaction((tx) => voidSighting(tx, caller, id, body.reason));
    return { message: t('The sighting is voided') };
  }

  @Route('GET /students/:id/whereabouts', 'parent or staff')
  async whereabouts(
    @Input() { caller, id }: UserInput<'GET /students/:id/whereabouts'>,
  ): Promise<WhereaboutsView> {
    const { db } = this.platform;
    return readPupilWhereabouts(db, await findPupil(db, caller, id), sideOfCaller(caller));
  }
}
