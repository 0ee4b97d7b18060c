import { Controller, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { AttendanceImport } from '#contracts/attendance/import';
import { ROUTES } from '#contracts/routes';
import { Who } from '../../http/access.guard.js';
import type { StaffCaller } from '../../http/caller.js';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { Route } from '../../http/route.js';
import { readUpload } from '../../files/read-upload.js';

@Controller()
export class AttendanceImportController {
  constructor(private readonly heavyWork: HeavyWork) {}

  @Route('POST /attendance/imports', 'head or office')
  async attendance(
    @Who() caller: StaffCaller,
    @Req() request: FastifyRequest,
  ): Promise<AttendanceImport> {
    const upload = await readUpload(request, ROUTES['POST /attendance/imports'].form);
    return this.heavyWork.run('importAttendance', caller, upload);
  }
}
