import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { Attempt } from '#domain/safety/left-aboard';
import type { Direction } from '#domain/school/buses';

export const BusRun = defineEntity({
  name: 'BusRun',
  properties: {
    schoolId: p.uuid().primary(),
    id: p.uuid().primary(),
    busId: p.uuid(),
    date: p.date(),
    direction: p.text().$type<Direction>(),
    shiftId: p.uuid().nullable(),
    startedAt: p.datetime(),
    startedBy: p.text(),
    ledBy: p.text(),
    ledSince: p.datetime(),
    heardAt: p.datetime(),
    dueAt: p.datetime(),
    chaseFrom: p.datetime(),
    chased: p.integer(),
    attempts: p.json<Attempt[]>(),
    resumedAt: p.datetime().nullable(),
    endedAt: p.datetime().nullable(),
    endedBy: p.text().nullable(),
  },
});
export type BusRun = InferEntity<typeof BusRun>;

export const BusDelay = defineEntity({
  name: 'BusDelay',
  properties: {
    schoolId: p.uuid().primary(),
    id: p.uuid().primary(),
    busId: p.uuid(),
    date: p.date(),
    direction: p.text().$type<Direction>(),
    shiftId: p.uuid().nullable(),
    minutes: p.integer(),
    declaredAt: p.datetime(),
    declaredBy: p.text(),
  },
});
export type BusDelay = InferEntity<typeof BusDelay>;
