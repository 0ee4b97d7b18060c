import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { StaffCaller } from '../../http/caller.js';
import { Input, Route } from '../../http/route.js';
import { addSubject, deleteSubject, listSubjects, renameSubject } from './subjects.js';

@Controller()
export class SubjectsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /subjects', 'staff')
  list(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /subjects'>,
  ): Promise<Reply<'GET /subjects'>> {
    return listSubjects(this.platform.db, caller.schoolId, query);
  }

  @Route('POST /subjects', 'head or office')
  add(
    @Who() caller: StaffCaller,
    @Input() { body }: Input<'POST /subjects'>,
  ): Promise<Reply<'POST /subjects'>> {
    return this.platform.db.transaction((tx) => addSubject(tx, caller.schoolId, body.name));
  }

  @Route('PATCH /subjects/:id', 'head or office')
  async rename(
    @Who() caller: StaffCaller,
    @Input() { id, body }: Input<'PATCH /subjects/:id'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => renameSubject(tx, caller.schoolId, id, body.name));
    return { message: t('Subject renamed') };
  }

  @Route('DELETE /subjects/:id', 'head or office')
  async remove(
    @Who() caller: StaffCaller,
    @Input() { id }: Input<'DELETE /subjects/:id'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => deleteSubject(tx, caller.schoolId, id));
    return { message: t('Subject deleted') };
  }
}
