import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { addSubject, deleteSubject, listSubjects, renameSubject } from './subjects.js';

@Controller()
export class SubjectsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /subjects', 'staff')
  list(@Input() { caller, query }: StaffInput<'GET /subjects'>): Promise<Reply<'GET /subjects'>> {
    return listSubjects(this.platform.db, caller.schoolId, query);
  }

  @Route('POST /subjects', 'head or office')
  add(@Input() { caller, body }: StaffInput<'POST /subjects'>): Promise<Reply<'POST /subjects'>> {
    return this.platform.db.transaction((tx) => addSubject(tx, caller.schoolId, body.name));
  }

  @Route('PATCH /subjects/:id', 'head or office')
  async rename(@Input() { caller, id, body }: StaffInput<'PATCH /subjects/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => renameSubject(tx, caller.schoolId, id, body.name));
    return { message: t('Subject renamed') };
  }

  @Route('DELETE /subjects/:id', 'head or office')
  async remove(@Input() { caller, id }: StaffInput<'DELETE /subjects/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => deleteSubject(tx, caller.schoolId, id));
    return { message: t('Subject deleted') };
  }
}
