import { Controller } from '@nestjs/common';
import type { StudentDetail } from '#contracts/school/roster';
import { Platform } from '#platform/platform';
import { readYear } from '../../attendance/marks/pupil.queries.js';
import { Input, Route, type UserInput } from '../../http/route.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { describePupil } from '../../school/roster/roster.queries.js';

@Controller()
export class PupilPageController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /students/:id', 'parent or staff')
  async student(@Input() { caller, id }: UserInput<'GET /students/:id'>): Promise<StudentDetail> {
    const { db } = this.platform;
    const pupil = await findPupil(db, caller, id);
    return { ...(await describePupil(db, caller, pupil)), year: await readYear(db, caller, pupil) };
  }
}
