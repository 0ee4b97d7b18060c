import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { readPublicSchool, readSections, readSetup, searchSchools } from './school.queries.js';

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

  @Route('GET /school/setup', 'head or office')
  setup(@Input() { caller }: StaffInput<'GET /school/setup'>): Promise<Reply<'GET /school/setup'>> {
    return readSetup(this.platform.db, caller.schoolId);
  }
}
