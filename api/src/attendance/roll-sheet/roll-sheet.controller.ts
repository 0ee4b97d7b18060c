import { Controller, type StreamableFile } from '@nestjs/common';
import type { RollSheet } from '#contracts/attendance/roll-sheet';
import { Platform } from '#platform/platform';
import { fileReply } from '../../files/file-reply.js';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { readRollSheet } from './roll-sheet.js';

@Controller()
export class RollSheetController {
  constructor(
    private readonly platform: Platform,
    private readonly heavyWork: HeavyWork,
  ) {}

  @Route('GET /reports/roll-calls', 'staff')
  sheet(@Input() { caller, query }: StaffInput<'GET /reports/roll-calls'>): Promise<RollSheet> {
    return readRollSheet(this.platform.db, caller, query);
  }

  @Route('GET /reports/roll-calls-export', 'staff')
  async file(
    @Input() { caller, query }: StaffInput<'GET /reports/roll-calls-export'>,
  ): Promise<StreamableFile> {
    return fileReply(await this.heavyWork.run('exportRollSheet', caller, query));
  }
}
