import { Controller } from '@nestjs/common';
import type { Done, Page } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { ListedPupil, MusterRecord, MusterView } from '#contracts/safety/musters';
import { t } from '#domain/language';
import { Muster } from '#platform/entities/musters';
import { Platform } from '#platform/platform';
import type { Tx } from '#platform/sql';
import { latestFirst, mapPage, readPage } from '../../http/paging.js';
import { Input, Route, type StaffInput } from '../../http/route.js';
import { endMuster } from './end-muster.js';
import { findMuster, presentMuster, requireRunning } from './find-muster.js';
import { listPupils } from './list-pupils.js';
import { recordOffSite } from './off-site.js';
import { readRecord } from './read-record.js';
import { startMuster } from './start-muster.js';

@Controller()
export class MusterController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /muster', 'any staff')
  async running(@Input() { caller }: StaffInput<'GET /muster'>): Promise<Reply<'GET /muster'>> {
    const { em, now } = this.platform.db;
    const muster = await em.findOne(Muster, { schoolId: caller.schoolId, endedAt: null });
    return { muster: muster && presentMuster(muster, now) };
  }

  @Route('POST /musters', 'head or office')
  start(@Input() { caller, body }: StaffInput<'POST /musters'>): Promise<MusterView> {
    return this.change((tx) => startMuster(tx, caller, body.isDrill));
  }

  @Route('GET /musters', 'head or office')
  async list(@Input() { caller, query }: StaffInput<'GET /musters'>): Promise<Page<MusterView>> {
    const { db } = this.platform;
    const page = await readPage(
      db,
      query,
      `select *, jsonb_build_array(${latestFirst('started_at')}, id) as sort_key
       from muster where school_id = $1`,
      [caller.schoolId],
    );
    return mapPage(page, (muster) => presentMuster(muster, db.now));
  }

  @Route('GET /musters/:id', 'head or office')
  async record(@Input() { caller, id }: StaffInput<'GET /musters/:id'>): Promise<MusterRecord> {
    const { db } = this.platform;
    return readRecord(db, await findMuster(db, caller, id));
  }

  @Route('GET /musters/:id/pupils', 'any staff')
  async pupils(
    @Input() { caller, id, query }: StaffInput<'GET /musters/:id/pupils'>,
  ): Promise<Page<ListedPupil>> {
    const { db } = this.platform;
    return listPupils(db, caller, requireRunning(await findMuster(db, caller, id)), query);
  }

  @Route('POST /musters/:id/off-site', 'staff')
  async offSite(
    @Input() { caller, id, body }: StaffInput<'POST /musters/:id/off-site'>,
  ): Promise<Done> {
    await this.platform.db.transaction((tx) => recordOffSite(tx, caller, id, body));
    return { message: body.where ? t('Recorded as off site') : t('Back on the list') };
  }

  @Route('POST /musters/:id/end', 'head or office')
  end(@Input() { caller, id }: StaffInput<'POST /musters/:id/end'>): Promise<MusterView> {
    return this.change((tx) => endMuster(tx, caller, id));
  }

  @Route('POST /musters/:id/call-off', 'head or office')
  callOff(
    @Input() { caller, id, body }: StaffInput<'POST /musters/:id/call-off'>,
  ): Promise<MusterView> {
    return this.change((tx) => endMuster(tx, caller, id, body.reason));
  }

  private change(work: (tx: Tx) => Promise<Muster>): Promise<MusterView> {
    return this.platform.db.transaction(async (tx) => presentMuster(await work(tx), tx.now));
  }
}
