import { Controller, StreamableFile } from '@nestjs/common';
import type { Reply } from '#contracts/routes';
import { Platform } from '#platform/platform';
import { Input, Route, type UserInput } from '../../http/route.js';
import { readAttachment } from './attachments.js';
import { findNotice } from './circulars.policy.js';
import { answerNotice, findFamilyNotice, listFamilyNotices } from './family-notices.js';

@Controller()
export class FamilyNoticesController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /family-notices', 'parent')
  list(
    @Input() { caller, query }: UserInput<'GET /family-notices'>,
  ): Promise<Reply<'GET /family-notices'>> {
    return listFamilyNotices(this.platform.db, caller, query);
  }

  @Route('POST /notices/:id/answer', 'parent')
  answer(
    @Input() { caller, id, body }: UserInput<'POST /notices/:id/answer'>,
  ): Promise<Reply<'POST /notices/:id/answer'>> {
    return this.platform.db.transaction(async (tx) =>
      answerNotice(tx, await findFamilyNotice(tx, caller, id), body),
    );
  }

  @Route('GET /notices/:id/attachment', 'parent or staff')
  async attachment(
    @Input() { caller, id, reply }: UserInput<'GET /notices/:id/attachment'>,
  ): Promise<StreamableFile> {
    const { db } = this.platform;
    const { role, schoolId } = caller;
    await (role && schoolId
      ? findNotice(db, { ...caller, role, schoolId }, id)
      : findFamilyNotice(db, caller, id));
    const { bytes, headers } = await readAttachment(db, id);
    reply.headers(headers);
    return new StreamableFile(bytes);
  }
}
