import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { Input, Route } from '../../http/route.js';
import { acceptNote, cancelNote, declineNote } from './leave-notes.js';
import { listNotes, listSchoolNotes } from './leave.queries.js';

@Controller()
export class LeaveController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /leave-notes', 'staff')
  listForSchool(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /leave-notes'>,
  ): Promise<Reply<'GET /leave-notes'>> {
    return listSchoolNotes(this.platform.db, caller, query);
  }

  @Route('GET /students/:id/leave-notes', 'parent or staff')
  list(
    @Who() caller: Caller,
    @Input() { id, query }: Input<'GET /students/:id/leave-notes'>,
  ): Promise<Reply<'GET /students/:id/leave-notes'>> {
    return listNotes(this.platform.db, caller, id, query);
  }

  @Route('DELETE /leave-notes/:id', 'parent')
  async cancel(
    @Who() caller: Caller,
    @Input() { id }: Input<'DELETE /leave-notes/:id'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => cancelNote(tx, caller, id));
    return { message: t('Leave note cancelled') };
  }

  @Route('POST /leave-notes/:id/accept', 'staff')
  async accept(
    @Who() caller: Caller,
    @Input() { id }: Input<'POST /leave-notes/:id/accept'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => acceptNote(tx, caller, id));
    return { message: t('Accepted as leave') };
  }

  @Route('POST /leave-notes/:id/decline', 'staff')
  async decline(
    @Who() caller: Caller,
    @Input() { id, body }: Input<'POST /leave-notes/:id/decline'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => declineNote(tx, caller, id, body.reason ?? null));
    return { message: t('Declined, and the family is being told') };
  }
}
