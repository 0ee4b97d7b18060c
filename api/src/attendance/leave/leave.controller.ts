import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { acceptNote, cancelNote, declineNote } from './leave-notes.js';
import { listNotes, listSchoolNotes } from './leave.queries.js';

@Controller()
export class LeaveController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /leave-notes', 'staff')
  listForSchool(
    @Input() { caller, query }: StaffInput<'GET /leave-notes'>,
  ): Promise<Reply<'GET /leave-notes'>> {
    return listSchoolNotes(this.platform.db, caller, query);
  }

  @Route('GET /students/:id/leave-notes', 'parent or staff')
  list(
    @Input() { caller, id, query }: UserInput<'GET /students/:id/leave-notes'>,
  ): Promise<Reply<'GET /students/:id/leave-notes'>> {
    return listNotes(this.platform.db, caller, id, query);
  }

  @Route('DELETE /leave-notes/:id', 'parent')
  async cancel(@Input() { caller, id }: UserInput<'DELETE /leave-notes/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => cancelNote(tx, caller, id));
    return { message: t('Leave note cancelled') };
  }

  @Route('POST /leave-notes/:id/accept', 'staff')
  async accept(@Input() { caller, id }: UserInput<'POST /leave-notes/:id/accept'>): Promise<Done> {
    await this.platform.db.transaction((tx) => acceptNote(tx, caller, id));
    return { message: t('Accepted as leave') };
  }

  @Route('POST /leave-notes/:id/decline', 'staff')
  async decline(
    @Input() { caller, id, body }: UserInput<'POST /leave-notes/:id/decline'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => declineNote(tx, caller, id, body.reason ?? null));
    return { message: t('Declined, and the family is being told') };
  }
}
