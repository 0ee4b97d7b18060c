import { Controller, type StreamableFile } from '@nestjs/common';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { StaffCaller } from '../../http/caller.js';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { Input, Route } from '../../http/route.js';
import { recordAccess } from '#core/school/access/record-access';
import { fileReply } from '../../files/download.js';

@Controller()
export class RosterExportController {
  constructor(
    private readonly platform: Platform,
    private readonly heavyWork: HeavyWork,
  ) {}

  @Route('GET /roster/export', 'staff')
  async roster(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /roster/export'>,
  ): Promise<StreamableFile> {
    const file = await this.heavyWork.run('exportRoster', caller, query);
    await this.platform.db.transaction((tx) => recordAccess(tx, caller, 'export-roster'));
    return fileReply(file);
  }
}
