import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type UserInput } from '../../http/route.js';
import { readAcademicYear, searchAllSchools, searchPupils } from './admin.queries.js';
import { approveSchool, configureSchool, rejectSchool, setAcademicYear } from './manage-schools.js';
import { capSchool, listPaidMessages } from './paid-messages.js';
import { removeSchool } from './remove-school.js';
import { lookAtMarks, unlockForAdmin } from './unlock-mark.js';

@Controller()
export class AdminSchoolsController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /admin/schools', 'admin')
  schools(@Input() { query }: Input<'GET /admin/schools'>): Promise<Reply<'GET /admin/schools'>> {
    return searchAllSchools(this.platform.db, query);
  }

  @Route('POST /admin/schools/:id/approve', 'admin')
  async approve(
    @Input() { caller, id }: UserInput<'POST /admin/schools/:id/approve'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => approveSchool(tx, caller, id));
    return { message: t('School approved') };
  }

  @Route('POST /admin/schools/:id/reject', 'admin')
  async reject(
    @Input() { caller, id }: UserInput<'POST /admin/schools/:id/reject'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => rejectSchool(tx, caller, id));
    return { message: t('School rejected') };
  }

  @Route('DELETE /admin/schools/:id', 'admin')
  async remove(@Input() { caller, id }: UserInput<'DELETE /admin/schools/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => removeSchool(tx, caller, id));
    return { message: t('School removed') };
  }

  @Route('PATCH /admin/schools/:id', 'admin')
  async configure(
    @Input() { caller, id, body }: UserInput<'PATCH /admin/schools/:id'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => configureSchool(tx, caller, id, body));
    return { message: t('School updated') };
  }

  @Route('GET /admin/paid-messages', 'admin')
  paidMessages(
    @Input() { query }: Input<'GET /admin/paid-messages'>,
  ): Promise<Reply<'GET /admin/paid-messages'>> {
    return listPaidMessages(this.platform.db, query);
  }

  @Route('PUT /admin/schools/:id/message-cap', 'admin')
  async cap(
    @Input() { caller, id, body }: UserInput<'PUT /admin/schools/:id/message-cap'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => capSchool(tx, caller, id, body.cap));
    return { message: t('School updated') };
  }

  @Route('GET /admin/schools/:id/students', 'admin')
  pupils(
    @Input() { id, query }: Input<'GET /admin/schools/:id/students'>,
  ): Promise<Reply<'GET /admin/schools/:id/students'>> {
    return searchPupils(this.platform.db, id, query);
  }

  @Route('GET /admin/students/:id/marks/:date', 'admin')
  marks(
    @Input() { caller, id, date }: UserInput<'GET /admin/students/:id/marks/:date'>,
  ): Promise<Reply<'GET /admin/students/:id/marks/:date'>> {
    return this.platform.db.transaction((tx) => lookAtMarks(tx, caller, id, date));
  }

  @Route('POST /admin/students/:id/marks/:date/unlock', 'admin')
  unlock(
    @Input() { caller, id, date, body }: UserInput<'POST /admin/students/:id/marks/:date/unlock'>,
  ): Promise<Reply<'POST /admin/students/:id/marks/:date/unlock'>> {
    return this.platform.db.transaction((tx) => unlockForAdmin(tx, caller, id, date, body));
  }

  @Route('GET /admin/academic-year', 'admin')
  academicYear(): Promise<Reply<'GET /admin/academic-year'>> {
    return readAcademicYear(this.platform.db);
  }

  @Route('PUT /admin/academic-year', 'admin')
  async setYear(
    @Input() { caller, body }: UserInput<'PUT /admin/academic-year'>,
  ): Promise<Reply<'PUT /admin/academic-year'>> {
    await this.platform.db.transaction((tx) => setAcademicYear(tx, caller, body));
    return this.academicYear();
  }
}
