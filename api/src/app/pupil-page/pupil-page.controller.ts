import { Controller } from '@nestjs/common';
import type { StudentDetail } from '#contracts/school/roster';
import { Platform } from '#platform/platform';
import { readYear } from '../../attendance/marks/pupil.queries.js';
import { Who } from '../../http/access.guard.js';
import type { Caller } from '../../http/caller.js';
import { Input, Route } from '../../http/route.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { describePupil } from '../../school/roster/roster.queries.js';

@Controller()
export class PupilPageController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /students/:id', 'parent or staff')
  async student(
    @Who() caller: Caller,
    @Input() { id }: Input<'GET /students/:id'>,
  ): Promise<StudentDetail> {
    const { db } = this.platform;
    const pupil = await findPupil(db, caller, id);
    return { ...(await describePupil(db, caller, pupil)), year: await readYear(db, caller, pupil) };
  }
}
