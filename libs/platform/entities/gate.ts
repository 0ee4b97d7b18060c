import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { StoredPassStatus } from '#domain/safety/pass';

export const GatePass = defineEntity({
  name: 'GatePass',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    studentId: p.uuid(),
    date: p.date(),
    /** The school's `HH:mm`. It tells people when to be ready; the pass holds all day. */
    time: p.text(),
    collectorId: p.uuid(),
    collectorName: p.text().nullable(),
    reason: p.text(),
    holderId: p.uuid().nullable(),
    byOffice: p.boolean(),
    askedBy: p.uuid().nullable(),
    askerName: p.text(),
    createdAt: p.datetime(),
    status: p.text().$type<StoredPassStatus>(),
    /** Not hashed: its holder reads it again at the gate, and a hash of six digits hides nothing. */
    code: p.text().nullable(),
    deciderName: p.text().nullable(),
    answer: p.text().nullable(),
    usedAt: p.datetime().nullable(),
  },
});
export type GatePass = InferEntity<typeof GatePass>;

export const GateStop = defineEntity({
  name: 'GateStop',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    studentId: p.uuid(),
    date: p.date(),
    at: p.datetime(),
    adultId: p.uuid(),
    adultName: p.text().nullable(),
    makerName: p.text(),
  },
});
