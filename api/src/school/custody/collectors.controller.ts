import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import { ROUTES } from '#contracts/routes';
import type { Collectors } from '#contracts/school/collectors';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { RateLimits } from '../../http/rate-limits.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { findPupil } from '../access/find-pupil.js';
import {
  addCollector,
  approveCollector,
  editCollector,
  removeCollector,
} from './change-collectors.js';
import { readWhoMayCollect } from './collectors.queries.js';
import { readPicture } from './read-picture.js';

@Controller()
export class CollectorsController {
  constructor(
    private readonly platform: Platform,
    private readonly limits: RateLimits,
  ) {}

  @Route('GET /students/:id/collectors', 'parent or staff')
  async list(
    @Input() { caller, id }: UserInput<'GET /students/:id/collectors'>,
  ): Promise<Collectors> {
    const { db } = this.platform;
    return readWhoMayCollect(db, caller, await findPupil(db, caller, id));
  }

  @Route('POST /students/:id/collectors', 'head or office')
  add(
    @Input() { caller, id, body }: StaffInput<'POST /students/:id/collectors'>,
  ): Promise<{ id: string }> {
    return this.platform.db.transaction((tx) => addCollector(tx, caller, id, body));
  }

  @Route('POST /students/:id/proposed-collectors', 'parent')
  async propose(
    @Input() { caller, id, request }: UserInput<'POST /students/:id/proposed-collectors'>,
  ): Promise<{ id: string }> {
    const { db } = this.platform;
    await findPupil(db, caller, id);
    await this.limits.spend('collector', [caller.accountId]);
    const { form } = ROUTES['POST /students/:id/proposed-collectors'];
    const { jpeg, fields } = await readPicture(request, form);
    return db.transaction((tx) => addCollector(tx, caller, id, { ...fields, jpeg }));
  }

  @Route('PATCH /collectors/:id', 'parent or staff')
  async edit(@Input() { caller, id, body }: UserInput<'PATCH /collectors/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => editCollector(tx, caller, id, body));
    return { message: t('Details saved') };
  }

  @Route('POST /collectors/:id/approve', 'head or office')
  async approve(
    @Input() { caller, id, body }: StaffInput<'POST /collectors/:id/approve'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => approveCollector(tx, caller, id, body));
    return { message: t('Collector approved') };
  }

  @Route('DELETE /collectors/:id', 'parent or staff')
  async remove(@Input() { caller, id }: UserInput<'DELETE /collectors/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => removeCollector(tx, caller, id));
    return { message: t('Collector removed') };
  }
}
