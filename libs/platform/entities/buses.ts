import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { Direction } from '#domain/school/buses';

export const Bus = defineEntity({
  name: 'Bus',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    name: p.text(),
    usualMinutes: p.integer(),
    /** A bus that is removed keeps its row, for its past runs. */
    removedAt: p.datetime().nullable(),
  },
});
export type Bus = InferEntity<typeof Bus>;

export const BusRider = defineEntity({
  name: 'BusRider',
  properties: {
    studentId: p.uuid().primary(),
    direction: p.text().$type<Direction>().primary(),
    schoolId: p.uuid(),
    busId: p.uuid(),
    stopId: p.uuid().nullable(),
  },
});
