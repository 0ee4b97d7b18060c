import { Controller, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Done } from '#contracts/fields';
import type { SchoolPrivacy } from '#contracts/operations/privacy';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { requireReauthentication } from '../../accounts/sign-in/reauthentication.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { erasePupil } from './erase/erase-pupil.js';
import { familyArchive } from './export/family-archive.js';
import { ArchiveSender } from './export/send-archive.js';
import { listAccess, readSchoolPrivacy } from './school-privacy.queries.js';

@Controller()
export class PrivacyController {
  constructor(
    private readonly platform: Platform,
    private readonly archives: ArchiveSender,
  ) {}

  @Route('GET /account/export', 'parent')
  async exportFamily(
    @Input() { caller }: UserInput<'GET /account/export'>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const archive = await familyArchive(this.platform.db, caller);
    await this.archives.whole(reply, caller.accountId, archive);
  }

  @Route('GET /school/privacy', 'head')
  school(@Input() { caller }: StaffInput<'GET /school/privacy'>): Promise<SchoolPrivacy> {
    return readSchoolPrivacy(this.platform.db, caller.schoolId);
  }

  @Route('GET /school/access-record', 'head')
  accessRecord(
    @Input() { caller, query }: StaffInput<'GET /school/access-record'>,
  ): Promise<Reply<'GET /school/access-record'>> {
    return listAccess(this.platform.db, caller.schoolId, query);
  }

  @Route('GET /school/export', 'head')
  async exportSchool(
    @Input() { caller }: StaffInput<'GET /school/export'>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await requireReauthentication(this.platform.db, caller);
    await this.archives.stream(reply, caller);
  }

  @Route('POST /students/:id/erase', 'head')
  async erase(
    @Input() { caller, id, body }: StaffInput<'POST /students/:id/erase'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => erasePupil(tx, caller, id, body.name));
    return { message: t('Pupil erased') };
  }
}
