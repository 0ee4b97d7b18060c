import { Controller, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { ImportResult } from '#contracts/school/roster-import';
import { ROUTES } from '#contracts/routes';
import { Who } from '../../http/access.guard.js';
import type { StaffCaller } from '../../http/caller.js';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { Route } from '../../http/route.js';
import { readUpload } from '../../files/read-upload.js';

@Controller()
export class RosterImportController {
  constructor(private readonly heavyWork: HeavyWork) {}

  @Route('POST /roster/imports', 'head or office')
  async roster(@Who() caller: StaffCaller, @Req() request: FastifyRequest): Promise<ImportResult> {
    const upload = await readUpload(request, ROUTES['POST /roster/imports'].form);
    return this.heavyWork.run('importRoster', caller, upload);
  }
}
