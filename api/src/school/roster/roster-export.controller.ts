import { Controller, type StreamableFile } from '@nestjs/common';
import { Platform } from '#platform/platform';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { recordAccess } from '#core/school/access/record-access';
import { fileReply } from '../../files/file-reply.js';

@Controller()
export class RosterExportController {
  constructor(
    private readonly platform: Platform,
    private readonly heavyWork: HeavyWork,
  ) {}

  @Route('GET /roster/export', 'staff')
  async roster(
    @Input() { caller, query }: StaffInput<'GET /roster/export'>,
  ): Promise<StreamableFile> {
    const file = await this.heavyWork.run('exportRoster', caller, query);
    await this.platform.db.transaction((tx) => recordAccess(tx, caller, 'export-roster'));
    return fileReply(file);
  }
}
