import { Controller } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Invitation } from '#platform/entities/accounts';
import { Platform } from '#platform/platform';
import { Who } from '../../http/access.guard.js';
import type { StaffCaller } from '../../http/caller.js';
import { findPupil } from '../access/find-pupil.js';
import { Input, Route } from '../../http/route.js';
import { listUnlinked, readContacts, readSlip } from './families.queries.js';
import { mailInvitations, makeSlips } from '../invitations/invite-families.js';
import { saveContacts } from './save-contacts.js';

@Controller()
export class ContactsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /students/:id/contacts', 'staff')
  async contacts(
    @Who() caller: StaffCaller,
    @Input() { id }: Input<'GET /students/:id/contacts'>,
  ): Promise<Reply<'GET /students/:id/contacts'>> {
    await findPupil(this.platform.db, caller, id);
    return { items: await readContacts(this.platform.db, id) };
  }

  @Route('PUT /students/:id/contacts', 'head or office')
  async save(
    @Who() caller: StaffCaller,
    @Input() { id, body }: Input<'PUT /students/:id/contacts'>,
  ): Promise<Reply<'PUT /students/:id/contacts'>> {
    await this.platform.db.transaction(async (tx) => {
      await findPupil(tx, caller, id);
      await saveContacts(tx, caller, id, body.contacts);
    });
    return { items: await readContacts(this.platform.db, id) };
  }

  @Route('POST /guardian-invitations', 'head or office')
  invite(
    @Who() caller: StaffCaller,
    @Input() { body }: Input<'POST /guardian-invitations'>,
  ): Promise<Reply<'POST /guardian-invitations'>> {
    return this.platform.db.transaction((tx) => mailInvitations(tx, caller, body));
  }

  @Route('POST /guardian-invitations/slips', 'head or office')
  async slips(
    @Who() caller: StaffCaller,
    @Input() { body }: Input<'POST /guardian-invitations/slips'>,
  ): Promise<Reply<'POST /guardian-invitations/slips'>> {
    const { db, config } = this.platform;
    return { items: await db.transaction((tx) => makeSlips(tx, caller, body, config.publicUrl)) };
  }

  @Route('GET /students/:id/slip', 'head or office')
  async slip(
    @Who() caller: StaffCaller,
    @Input() { id }: Input<'GET /students/:id/slip'>,
  ): Promise<Reply<'GET /students/:id/slip'>> {
    await findPupil(this.platform.db, caller, id);
    return readSlip(this.platform.db, id);
  }

  @Route('DELETE /students/:id/slip', 'head or office')
  async voidSlip(
    @Who() caller: StaffCaller,
    @Input() { id }: Input<'DELETE /students/:id/slip'>,
  ): Promise<Reply<'DELETE /students/:id/slip'>> {
    await findPupil(this.platform.db, caller, id);
    await this.platform.db.em.nativeDelete(Invitation, { studentId: id, email: null });
    return { message: t('The slip is void') };
  }

  @Route('GET /unlinked-students', 'head or office')
  unlinked(
    @Who() caller: StaffCaller,
    @Input() { query }: Input<'GET /unlinked-students'>,
  ): Promise<Reply<'GET /unlinked-students'>> {
    return listUnlinked(this.platform.db, caller.schoolId, query);
  }
}
