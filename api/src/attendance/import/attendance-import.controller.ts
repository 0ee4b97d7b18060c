import { Controller } from '@nestjs/common';
import type { AttendanceImport } from '#contracts/attendance/import';
import { ROUTES } from '#contracts/routes';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { readUpload } from '../../files/read-upload.js';

@Controller()
export class AttendanceImportController {
  constructor(private readonly heavyWork: HeavyWork) {}

  @Route('POST /attendance/imports', 'head or office')
  async attendance(
    @Input() { caller, request }: StaffInput<'POST /attendance/imports'>,
  ): Promise<AttendanceImport> {
    const upload = await readUpload(request, ROUTES['POST /attendance/imports'].form);
    return this.heavyWork.run('importAttendance', caller, upload);
  }
}
