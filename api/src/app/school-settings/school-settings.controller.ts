import { Controller } from '@nestjs/common';
import type { SchoolView } from '#contracts/school/settings';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { StaffCaller } from '../../http/caller.js';
import { Input, Route } from '../../http/route.js';
import { changeDetails } from '../../school/settings/change-school.js';
import { changeSettings, readSchool } from './school-settings.js';

/** A school's settings include its ladders and grade bands, so these routes span several areas. */
@Controller()
export class SchoolSettingsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /school', 'staff')
  own(@Who() caller: StaffCaller): Promise<SchoolView> {
    return readSchool(this.platform.db, caller.schoolId);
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
