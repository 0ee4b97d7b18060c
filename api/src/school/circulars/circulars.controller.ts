import { Controller, type StreamableFile } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { recordAccess } from '#core/school/access/record-access';
import { fileReply } from '../../files/file-reply.js';
import { HeavyWork } from '../../heavy-work/heavy-work.js';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { findApprovedSchool } from '../settings/find-school.js';
import { storeAttachment } from './attachments.js';
import { listNoticePupils, listNotices, readNotice } from './circulars.queries.js';
import { resendNotice, withdrawNotice } from './follow-up.js';
import { previewNotice, writeNotice } from './write-notice.js';

@Controller()
export class CircularsController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
    private readonly heavyWork: HeavyWork,
  ) {}

  @Route('POST /notices', 'staff')
  async write(
    @Input() { caller, body }: StaffInput<'POST /notices'>,
  ): Promise<Reply<'POST /notices'>> {
    await this.limits.spend('notice', [caller.accountId]);
    return this.platform.db.transaction((tx) => writeNotice(tx, caller, body));
  }

  @Route('POST /notices/preview', 'staff')
  preview(
    @Input() { caller, body }: StaffInput<'POST /notices/preview'>,
  ): Promise<Reply<'POST /notices/preview'>> {
    return previewNotice(this.platform.db, caller, body);
  }

  @Route('POST /notice-attachments', 'staff')
  async upload(
    @Input() { caller, request }: StaffInput<'POST /notice-attachments'>,
  ): Promise<Reply<'POST /notice-attachments'>> {
    await findApprovedSchool(this.platform.db, caller.schoolId);
    await this.limits.spend('attachment', [caller.accountId]);
    return storeAttachment(this.platform.db, caller, request);
  }

  @Route('GET /notices', 'staff')
  list(@Input() { caller, query }: StaffInput<'GET /notices'>): Promise<Reply<'GET /notices'>> {
    return listNotices(this.platform.db, caller, query);
  }

  @Route('GET /notices/:id', 'staff')
  read(
    @Input() { caller, id }: StaffInput<'GET /notices/:id'>,
  ): Promise<Reply<'GET /notices/:id'>> {
    return readNotice(this.platform.db, caller, id);
  }

  @Route('GET /notices/:id/pupils', 'staff')
  pupils(
    @Input() { caller, id, query }: StaffInput<'GET /notices/:id/pupils'>,
  ): Promise<Reply<'GET /notices/:id/pupils'>> {
    return listNoticePupils(this.platform.db, caller, id, query);
  }

  @Route('GET /notices/:id/export', 'staff')
  async export(
    @Input() { caller, id, query }: StaffInput<'GET /notices/:id/export'>,
  ): Promise<StreamableFile> {
    const file = await this.heavyWork.run('exportReach', caller, { of: 'notice', id, ...query });
    await this.platform.db.transaction((tx) => recordAccess(tx, caller, 'export-reach'));
    return fileReply(file);
  }

  @Route('POST /notices/:id/resend', 'staff')
  resend(
    @Input() { caller, id, body }: StaffInput<'POST /notices/:id/resend'>,
  ): Promise<Reply<'POST /notices/:id/resend'>> {
    return this.platform.db.transaction((tx) => resendNotice(tx, caller, id, body));
  }

  @Route('POST /notices/:id/withdraw', 'staff')
  withdraw(@Input() { caller, id }: StaffInput<'POST /notices/:id/withdraw'>): Promise<Done> {
    return this.platform.db.transaction((tx) => withdrawNotice(tx, caller, id));
  }
}
