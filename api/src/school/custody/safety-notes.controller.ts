import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { CustodyWaiting, Safety } from '#contracts/school/safety-notes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { changeSafety, markNoteRead, readSafety, setClassWayHome } from './safety-notes.js';
import { readWaiting } from './waiting.queries.js';

@Controller()
export class SafetyNotesController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /students/:id/safety', 'staff')
  safety(@Input() { caller, id }: StaffInput<'GET /students/:id/safety'>): Promise<Safety> {
    return readSafety(this.platform.db, caller, id);
  }

  @Route('PATCH /students/:id/safety', 'head or office')
  async change(
    @Input() { caller, id, body }: StaffInput<'PATCH /students/:id/safety'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => changeSafety(tx, caller, id, body));
    return { message: t('Details saved') };
  }

  @Route('POST /students/:id/custody-note/read', 'head or office')
  async read(
    @Input() { caller, id, body }: StaffInput<'POST /students/:id/custody-note/read'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => markNoteRead(tx, caller, id, body.note));
    return { message: t('The note is marked as read') };
  }

  @Route('PUT /classes/:id/way-home', 'head or office')
  wayHome(
    @Input() { caller, id, body }: StaffInput<'PUT /classes/:id/way-home'>,
  ): Promise<Reply<'PUT /classes/:id/way-home'>> {
    return this.platform.db.transaction((tx) => setClassWayHome(tx, caller, id, body));
  }

  @Route('GET /custody/waiting', 'head or office')
  waiting(@Input() { caller }: StaffInput<'GET /custody/waiting'>): Promise<CustodyWaiting> {
    return readWaiting(this.platform.db, caller.schoolId);
  }
}
