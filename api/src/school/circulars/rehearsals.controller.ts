import { Controller, type StreamableFile } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { recordAccess } from '#core/school/access/record-access';
import { fileReply } from '../../files/file-reply.js';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { listRehearsals, readRehearsal, startRehearsal } from './rehearsals.js';

@Controller()
export class RehearsalsController {
  constructor(
    private readonly platform: Platform,
    private readonly heavyWork: HeavyWork,
  ) {}

  @Route('POST /rehearsals', 'head')
  start(@Input() { caller }: StaffInput<'POST /rehearsals'>): Promise<Reply<'POST /rehearsals'>> {
    return this.platform.db.transaction((tx) => startRehearsal(tx, caller));
  }

  @Route('GET /rehearsals', 'head or office')
  list(
    @Input() { caller, query }: StaffInput<'GET /rehearsals'>,
  ): Promise<Reply<'GET /rehearsals'>> {
    return listRehearsals(this.platform.db, caller, query);
  }

  @Route('GET /rehearsals/:id', 'head or office')
  read(
    @Input() { caller, id }: StaffInput<'GET /rehearsals/:id'>,
  ): Promise<Reply<'GET /rehearsals/:id'>> {
    return readRehearsal(this.platform.db, caller, id);
  }

  @Route('GET /rehearsals/:id/export', 'head or office')
  async export(
    @Input() { caller, id, query }: StaffInput<'GET /rehearsals/:id/export'>,
  ): Promise<StreamableFile> {
    const file = await this.heavyWork.run('exportReach', caller, { of: 'rehearsal', id, ...query });
    await this.platform.db.transaction((tx) => recordAccess(tx, caller, 'export-reach'));
    return fileReply(file);
  }
}
