import { Controller } from '@nestjs/common';
import type { Done } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { t } from '#domain/language';
import { Platform } from '#platform/platform';
import { Input, Route, type StaffInput, type UserInput } from '../../http/route.js';
import { cancelTrip } from './cancel-trip.js';
import { changeTrip } from './change-trip.js';
import { listFamilyTrips } from './family-trips.queries.js';
import { planTrip } from './plan-trip.js';
import { recordPaper } from './record-paper.js';
import { readTripDetail } from './trip-detail.queries.js';
import { listTrips } from './trips.queries.js';

@Controller()
export class TripsController {
  constructor(private readonly platform: Platform) {}

  @Route('POST /trips', 'head or office')
  plan(@Input() { caller, body }: StaffInput<'POST /trips'>): Promise<Reply<'POST /trips'>> {
    return this.platform.db.transaction((tx) => planTrip(tx, caller, body));
  }

  @Route('GET /trips', 'staff')
  list(@Input() { caller, query }: StaffInput<'GET /trips'>): Promise<Reply<'GET /trips'>> {
    return listTrips(this.platform.db, caller, query);
  }

  @Route('GET /trips/:id', 'staff')
  read(@Input() { caller, id }: StaffInput<'GET /trips/:id'>): Promise<Reply<'GET /trips/:id'>> {
    return readTripDetail(this.platform.db, caller, id);
  }

  @Route('PATCH /trips/:id', 'head or office')
  async change(@Input() { caller, id, body }: StaffInput<'PATCH /trips/:id'>): Promise<Done> {
    await this.platform.db.transaction((tx) => changeTrip(tx, caller, id, body));
    return { message: t('The trip is changed') };
  }

  @Route('POST /trips/:id/cancel', 'head or office')
  async cancel(@Input() { caller, id }: StaffInput<'POST /trips/:id/cancel'>): Promise<Done> {
    await this.platform.db.transaction((tx) => cancelTrip(tx, caller, id));
    return { message: t('This trip is cancelled') };
  }

  @Route('PUT /trips/:id/consents', 'head or office')
  async paper(@Input() { caller, id, body }: StaffInput<'PUT /trips/:id/consents'>): Promise<Done> {
    await this.platform.db.transaction((tx) => recordPaper(tx, caller, id, body));
    return { message: t('The consent forms are recorded') };
  }

  @Route('GET /family-trips', 'parent')
  async family(
    @Input() { caller }: UserInput<'GET /family-trips'>,
  ): Promise<Reply<'GET /family-trips'>> {
    return { items: await listFamilyTrips(this.platform.db, caller) };
  }
}
