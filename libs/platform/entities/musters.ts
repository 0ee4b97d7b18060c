import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { Outcome, Standing } from '#domain/musters';

export const Muster = defineEntity({
  name: 'Muster',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    date: p.date(),
    isDrill: p.boolean(),
    startedAt: p.datetime(),
    startedBy: p.text(),
    lapsesAt: p.datetime(),
    endedAt: p.datetime().nullable(),
    endedBy: p.text().nullable(),
    outcome: p.text().$type<Outcome>().nullable(),
    reason: p.text().nullable(),
  },
});
export type Muster = InferEntity<typeof Muster>;

export const MusterPupil = defineEntity({
  name: 'MusterPupil',
  properties: {
    schoolId: p.uuid(),
    musterId: p.uuid().primary(),
    studentId: p.uuid().primary(),
    classId: p.uuid(),
    standing: p.text().$type<Standing>(),
    settledAt: p.datetime().nullable(),
    settledBy: p.text().nullable(),
    /** Where a pupil who is off site is. */
    note: p.text().nullable(),
  },
});
