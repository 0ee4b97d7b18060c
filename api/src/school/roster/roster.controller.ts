import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { listClasses, listStudents } from './roster.queries.js';
import { addPupil, deletePupil, editPupil } from './save-pupil.js';

@Controller()
export class RosterController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /classes', 'staff')
  classes(@Input() { caller, query }: StaffInput<'GET /classes'>): Promise<Reply<'GET /classes'>> {
    return listClasses(this.platform.db, caller, query);
  }

  @Route('GET /students', 'staff')
  students(
    @Input() { caller, query }: StaffInput<'GET /students'>,
  ): Promise<Reply<'GET /students'>> {
    return listStudents(this.platform.db, caller, query);
  }

  @Route('POST /students', 'head or office')
  add(@Input() { caller, body }: StaffInput<'POST /students'>): Promise<Reply<'POST /students'>> {
    return this.platform.db.transaction((tx) => addPupil(tx, caller, body));
  }

  @Route('PATCH /students/:id', 'head or office')
  async edit(@Input() { caller, id, body }: StaffInput<'PATCH /students/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => editPupil(tx, caller, id, body));
    return { message: t('Details saved') };
  }

  @Route('DELETE /students/:id', 'head or office')
  async remove(@Input() { caller, id }: StaffInput<'DELETE /students/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => deletePupil(tx, caller, id));
    return { message: t('Pupil deleted') };
  }
}
