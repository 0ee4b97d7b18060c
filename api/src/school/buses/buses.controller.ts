import { Controller } from '@nestjs/common';
import type { Done, Page } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import type { BusView, Rider, Rides } from '#contracts/school/buses';
import { t } from '#domain/language';
import { Bus } from '#platform/entities/buses';
import { Platform } from '#platform/platform';
import { runsSchool } from '../../http/access.policy.js';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { findPupil } from '../access/find-pupil.js';
import { listBuses, listRiders, readRides } from './buses.queries.js';
import { findBus } from './find-bus.js';
import { changeBus, createBus, removeBus } from './manage-buses.js';
import { addRiders, changeRides, removeRiders } from './manage-riders.js';

@Controller()
export class BusesController {
  constructor(private readonly platform: Platform) {}

  @Route('GET /buses', 'any staff')
  async list(@Input() { caller }: StaffInput<'GET /buses'>): Promise<Reply<'GET /buses'>> {
    const only = runsSchool(caller, caller.schoolId) ? null : caller.busIds;
    return { items: await listBuses(this.platform.db, caller.schoolId, only) };
  }

  @Route('POST /buses', 'head or office')
  add(@Input() { caller, body }: StaffInput<'POST /buses'>): Promise<BusView> {
    return this.platform.db.transaction((tx) => createBus(tx, caller, body));
  }

  @Route('PATCH /buses/:id', 'head or office')
  change(@Input() { caller, id, body }: StaffInput<'PATCH /buses/:id'>): Promise<BusView> {
    return this.platform.db.transaction((tx) => changeBus(tx, caller, id, body));
  }

  @Route('DELETE /buses/:id', 'head or office')
  async remove(@Input() { caller, id }: StaffInput<'DELETE /buses/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => removeBus(tx, caller, id));
    return { message: t('Bus removed') };
  }

  @Route('POST /buses/:id/riders', 'head or office')
  seat(@Input() { caller, id, body }: StaffInput<'POST /buses/:id/riders'>): Promise<BusView> {
    return this.platform.db.transaction((tx) => addRiders(tx, caller, id, body));
  }

  @Route('POST /buses/:id/riders/removal', 'head or office')
  unseat(
    @Input() { caller, id, body }: StaffInput<'POST /buses/:id/riders/removal'>,
  ): Promise<BusView> {
    return this.platform.db.transaction((tx) => removeRiders(tx, caller, id, body.studentIds));
  }

  @Route('GET /bus-riders', 'head or office')
  async riders(@Input() { caller, query }: StaffInput<'GET /bus-riders'>): Promise<Page<Rider>> {
    const { db } = this.platform;
    if (query.busId) await findBus(db, caller, query.busId);
    return listRiders(db, caller.schoolId, query);
  }

  @Route('GET /students/:id/bus', 'parent or staff')
  async rides(
    @Input() { caller, id }: UserInput<'GET /students/:id/bus'>,
  ): Promise<Reply<'GET /students/:id/bus'>> {
    const { db } = this.platform;
    const { school, enrolments, today } = await findPupil(db, caller, id);
    const hasLeft = enrolments.every(({ lastDay }) => (lastDay ?? today) < today);
    const rides = (await readRides(db, hasLeft ? [] : [id]))(id);
    const buses = await db.em.count(Bus, { schoolId: school.id, removedAt: null });
    return { ...rides, hasBuses: buses > 0 };
  }

  @Route('PATCH /students/:id/bus', 'head or office')
  setRides(@Input() { caller, id, body }: StaffInput<'PATCH /students/:id/bus'>): Promise<Rides> {
    return this.platform.db.transaction((tx) => changeRides(tx, caller, id, body));
  }
}
