import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { BarView } from '#contracts/school/bars';
import { t } from '#domain/language';
import { Bar } from '#platform/entities/custody';
import { Platform } from '#platform/platform';
import type { Tx } from '#platform/sql';
import { enforceBars } from '#core/app/enforce-bars';
import { readBars, type StoredBar } from '#core/school/bars/read-bars';
import { liftBar } from '#core/school/bars/save-bars';
import type { StaffCaller } from '../../http/caller.js';
import { notFound } from '../../http/problem.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { listBars } from '../../school/bars/bars.queries.js';
import { barAdult, correctBar } from '../../school/bars/manage-bars.js';
import { readContacts } from '../../school/families/families.queries.js';
import { saveContacts } from '../../school/families/save-contacts.js';
import { lockPupil } from '../../school/roster/lock-pupil.js';

/** Whatever can bar an adult. A bar reaches into leave notes and searches, so it spans areas. */
@Controller()
export class BarsController {
  constructor(private readonly platform: Platform) {}

  @Route('PUT /students/:id/contacts', 'head or office')
  async saveContacts(
    @Input() { caller, id, body }: StaffInput<'PUT /students/:id/contacts'>,
  ): Promise<Reply<'PUT /students/:id/contacts'>> {
    await this.platform.db.transaction(async (tx) => {
      await lockPupil(tx, caller, id);
      await saveContacts(tx, caller, id, body.contacts);
      await enforceBars(tx, id, caller.accountId);
    });
    return { items: await readContacts(this.platform.db, id) };
  }

  @Route('GET /students/:id/bars', 'staff')
  async list(
    @Input() { caller, id }: StaffInput<'GET /students/:id/bars'>,
  ): Promise<Reply<'GET /students/:id/bars'>> {
    await findPupil(this.platform.db, caller, id);
    return { items: await listBars(this.platform.db, id) };
  }

  @Route('POST /students/:id/bars', 'head or office')
  add(@Input() { caller, id, body }: StaffInput<'POST /students/:id/bars'>): Promise<BarView> {
    return this.platform.db.transaction(async (tx) => {
      await lockPupil(tx, caller, id);
      const barId = await barAdult(tx, { schoolId: caller.schoolId, studentId: id }, body);
      await enforceBars(tx, id, caller.accountId);
      return viewOf(tx, id, barId);
    });
  }

  @Route('PATCH /bars/:id', 'head or office')
  correct(@Input() { caller, id, body }: StaffInput<'PATCH /bars/:id'>): Promise<BarView> {
    return this.platform.db.transaction(async (tx) => {
      const bar = await lockBar(tx, caller, id);
      await correctBar(tx, bar, body);
      await enforceBars(tx, bar.studentId, caller.accountId);
      return viewOf(tx, bar.studentId, id);
    });
  }

  @Route('DELETE /bars/:id', 'head or office')
  async lift(@Input() { caller, id }: StaffInput<'DELETE /bars/:id'>): Promise<Done> {
    await this.platform.db.transaction(async (tx) => liftBar(tx, await lockBar(tx, caller, id)));
    return { message: t('The bar is lifted') };
  }
}

async function lockBar(tx: Tx, caller: StaffCaller, id: string): Promise<StoredBar> {
  const found = await tx.em.findOne(Bar, { id, schoolId: caller.schoolId });
  if (!found) throw notFound('Student');
  await lockPupil(tx, caller, found.studentId);
  const bar = (await readBars(tx, [found.studentId])).find((each) => each.id === id);
  if (!bar) throw notFound('Student');
  return bar;
}

async function viewOf(tx: Tx, studentId: string, id: string): Promise<BarView> {
  const bar = (await listBars(tx, studentId)).find((each) => each.id === id);
  if (!bar) throw notFound('Student');
  return bar;
}
