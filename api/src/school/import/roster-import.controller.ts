import { Controller } from '@nestjs/common';
import type { ImportResult } from '#contracts/school/roster-import';
import { ROUTES } from '#contracts/routes';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { readUpload } from '../../files/read-upload.js';

@Controller()
export class RosterImportController {
  constructor(private readonly heavyWork: HeavyWork) {}

  @Route('POST /roster/imports', 'head or office')
  async roster(
    @Input() { caller, request }: StaffInput<'POST /roster/imports'>,
  ): Promise<ImportResult> {
    const upload = await readUpload(request, ROUTES['POST /roster/imports'].form);
    return this.heavyWork.run('importRoster', caller, upload);
  }
}
