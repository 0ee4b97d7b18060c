import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { InvitationView } from '#contracts/school/staff';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { voidFamilyInvitations } from '#core/school/invitations/void-invitations';
import { spendWithProof } from '../../accounts/recovery/proof.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { findPupil } from '../access/find-pupil.js';
import { acceptInvitation } from './accept-invitation.js';
import { describeInvitation } from './invitation.js';
import { mailInvitations, makeSlips, readSlip } from './invite-families.js';
import { inviteStaff, listInvitations, withdrawInvitation } from './invite-staff.js';

@Controller()
export class InvitationsController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /staff-invitations', 'head')
  list(
    @Input() { caller, query }: StaffInput<'GET /staff-invitations'>,
  ): Promise<Reply<'GET /staff-invitations'>> {
    return listInvitations(this.platform.db, caller.schoolId, query);
  }

  @Route('POST /staff-invitations', 'head')
  async invite(
    @Input() { caller, body }: StaffInput<'POST /staff-invitations'>,
  ): Promise<Reply<'POST /staff-invitations'>> {
    await this.limits.spend('staff-invitation', [caller.schoolId]);
    return this.platform.db.transaction((tx) => inviteStaff(tx, caller.schoolId, body));
  }

  @Route('DELETE /staff-invitations/:id', 'head')
  async withdraw(
    @Input() { caller, id }: StaffInput<'DELETE /staff-invitations/:id'>,
  ): Promise<Done> {
    await withdrawInvitation(this.platform.db, caller.schoolId, id);
    return { message: t('Invitation withdrawn') };
  }

  @Route('POST /guardian-invitations', 'head or office')
  inviteFamilies(
    @Input() { caller, body }: StaffInput<'POST /guardian-invitations'>,
  ): Promise<Reply<'POST /guardian-invitations'>> {
    return this.platform.db.transaction((tx) => mailInvitations(tx, caller, body));
  }

  @Route('POST /guardian-invitations/slips', 'head or office')
  async slips(
    @Input() { caller, body }: StaffInput<'POST /guardian-invitations/slips'>,
  ): Promise<Reply<'POST /guardian-invitations/slips'>> {
    const { db, config } = this.platform;
    return { items: await db.transaction((tx) => makeSlips(tx, caller, body, config.publicUrl)) };
  }

  @Route('GET /students/:id/slip', 'head or office')
  async slip(
    @Input() { caller, id }: StaffInput<'GET /students/:id/slip'>,
  ): Promise<Reply<'GET /students/:id/slip'>> {
    await findPupil(this.platform.db, caller, id);
    return readSlip(this.platform.db, id);
  }

  @Route('DELETE /students/:id/slip', 'head or office')
  async voidSlip(@Input() { caller, id }: StaffInput<'DELETE /students/:id/slip'>): Promise<Done> {
    await findPupil(this.platform.db, caller, id);
    await voidFamilyInvitations(this.platform.db, { studentId: id, email: null });
    return { message: t('The slip is void') };
  }

  @Route('POST /auth/invitation', 'anyone')
  describe(@Input() { body }: Input<'POST /auth/invitation'>): Promise<InvitationView> {
    return describeInvitation(this.platform.db, body.token);
  }

  @Route('POST /auth/accept-invitation', 'anyone')
  async accept(
    @Input() { body, request }: Input<'POST /auth/accept-invitation'>,
  ): Promise<Reply<'POST /auth/accept-invitation'>> {
    const joined = await spendWithProof(this.platform, this.limits, request, body, (tx, _, proof) =>
      acceptInvitation(tx, body, proof),
    );
    return { message: t('Welcome. You can sign in now.'), ...joined };
  }
}
