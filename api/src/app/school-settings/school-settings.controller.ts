import { Controller } from '@nestjs/common';
import type { SchoolView } from '#contracts/school/settings';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { changeDetails } from '../../school/settings/change-school.js';
import { changeSettings, readSchool } from './school-settings.js';

/** A school's settings include its ladders and grade bands, so these routes span several areas. */
@Controller()
export class SchoolSettingsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /school', 'staff')
  own(@Input() { caller }: StaffInput<'GET /school'>): Promise<SchoolView> {
    return readSchool(this.platform.db, caller.schoolId);
  }

  @Route('PATCH /school', 'head')
  async details(@Input() { caller, body }: StaffInput<'PATCH /school'>): Promise<SchoolView> {
    await this.platform.db.transaction((tx) => changeDetails(tx, caller.schoolId, body));
    return readSchool(this.platform.db, caller.schoolId);
  }

  @Route('PATCH /school/settings', 'head')
  async settings(
    @Input() { caller, body }: StaffInput<'PATCH /school/settings'>,
  ): Promise<SchoolView> {
    await this.platform.db.transaction((tx) => changeSettings(tx, caller.schoolId, body));
    return readSchool(this.platform.db, caller.schoolId);
  }
}
