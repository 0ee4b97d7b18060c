import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import type { SchoolView } from '#contracts/school/settings';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { StaffCaller } from '../../http/caller.js';
import { Input, Route } from '../../http/route.js';
import { changeDetails } from './change-details.js';
import { changeSettings } from './change-settings.js';
import { readPublicSchool, readSections, searchSchools } from './public-schools.queries.js';
import { readSchool, readSetup } from '../../app/school-settings/school.queries.js';

@Controller()
export class SettingsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /schools', 'anyone')
  search(@Input() { query }: Input<'GET /schools'>): Promise<Reply<'GET /schools'>> {
    return searchSchools(this.platform, query);
  }

  @Route('GET /schools/:id', 'anyone')
  page(@Input() { id }: Input<'GET /schools/:id'>): Promise<Reply<'GET /schools/:id'>> {
    return readPublicSchool(this.platform, id);
  }

  @Route('GET /schools/:id/sections', 'anyone')
  async sections(
    @Input() { id }: Input<'GET /schools/:id/sections'>,
  ): Promise<Reply<'GET /schools/:id/sections'>> {
    return { items: await readSections(this.platform, id) };
  }

  @Route('GET /school', 'staff')
  own(@Who() caller: StaffCaller): Promise<SchoolView> {
    return readSchool(this.platform.db, caller.schoolId);
  }

  @Route('GET /school/setup', 'head or office')
  setup(@Who() caller: StaffCaller): Promise<Reply<'GET /school/setup'>> {
    return readSetup(this.platform.db, caller.schoolId);
  }

  @Route('PATCH /school', 'head')
  async details(
    @Who() caller: StaffCaller,
    @Input() { body }: Input<'PATCH /school'>,
  ): Promise<SchoolView> {
    await this.platform.db.transaction((tx) => changeDetails(tx, caller.schoolId, body));
    return this.own(caller);
  }

  @Route('PATCH /school/settings', 'head')
  async settings(
    @Who() caller: StaffCaller,
    @Input() { body }: Input<'PATCH /school/settings'>,
  ): Promise<SchoolView> {
    await this.platform.db.transaction((tx) => changeSettings(tx, caller.schoolId, body));
    return this.own(caller);
  }
}
