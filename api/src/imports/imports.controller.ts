import { Controller, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { AttendanceImport } from '#contracts/files';
import type { ImportResult } from '#contracts/roster-import';
import { ROUTES } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Who } from '../access/access.guard.js';
import type { StaffCaller } from '../access/caller.js';
import { Route } from '../http/route.js';
import { importAttendance } from './attendance/import-attendance.js';
import { readUpload } from './read-upload.js';
import { importRoster } from './roster/import-roster.js';

@Controller()
export class ImportsController {
  constructor(private readonly platform: Platform) {}

  @Route('POST /roster/imports', 'head or office')
  async roster(@Who() caller: StaffCaller, @Req() request: FastifyRequest): Promise<ImportResult> {
    const upload = await readUpload(request, ROUTES['POST /roster/imports'].form);
    return importRoster(this.platform.db, caller, upload);
  }

  @Route('POST /attendance/imports', 'head or office')
  async attendance(
    @Who() caller: StaffCaller,
    @Req() request: FastifyRequest,
  ): Promise<AttendanceImport> {
    const upload = await readUpload(request, ROUTES['POST /attendance/imports'].form);
    return importAttendance(this.platform.db, caller, upload);
  }
}
