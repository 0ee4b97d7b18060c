import { Controller, type StreamableFile } from '@nestjs/common';
import { Platform } from '#platform/platform';
import { Who } from '../access/access.guard.js';
import type { StaffCaller } from '../access/caller.js';
import { Input, Route } from '../http/route.js';
import { download } from './download.js';
import { listRoster } from './list-roster.js';

@Controller()
export class ExportsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /roster/export', 'staff')
  async roster(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /roster/export'>,
  ): Promise<StreamableFile> {
    return download(await listRoster(this.platform.db, caller, query.classId), query.format);
  }
}
