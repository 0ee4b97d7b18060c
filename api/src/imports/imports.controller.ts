import { Controller, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { AttendanceImport } from '#contracts/files';
import type { ImportResult } from '#contracts/roster-import';
import { ROUTES } from '#contracts/routes';
import { Who } from '../access/access.guard.js';
import type { StaffCaller } from '../access/caller.js';
import { HeavyWork } from '../heavy-work/heavy-work.js';
import { Route } from '../http/route.js';
import { readUpload } from './read-upload.js';

@Controller()
export class ImportsController {
  constructor(private readonly heavyWork: HeavyWork) {}

  @Route('POST /roster/imports', 'head or office')
  async roster(@Who() caller: StaffCaller, @Req() request: FastifyRequest): Promise<ImportResult> {
    const upload = await readUpload(request, ROUTES['POST /roster/imports'].form);
    return this.heavyWork.run('importRoster', caller, upload);
  }

  @Route('POST /attendance/imports', 'head or office')
  async attendance(
    @Who() caller: StaffCaller,
    @Req() request: FastifyRequest,
  ): Promise<AttendanceImport> {
    const upload = await readUpload(request, ROUTES['POST /attendance/imports'].form);
    return this.heavyWork.run('importAttendance', caller, upload);
  }
}
