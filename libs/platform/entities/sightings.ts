import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { HandedTo, SightingKind, Source } from '#domain/sightings';

export const Sighting = defineEntity({
  name: 'Sighting',
  properties: {
    schoolId: p.uuid().primary(),
    id: p.uuid().primary(),
    studentId: p.uuid(),
    /** The school day that it speaks of. An answer given after midnight has the day of its search. */
    date: p.date(),
    kind: p.text().$type<SightingKind | 'void'>(),
    source: p.text().$type<Source>(),
    byName: p.boolean(),
    observedAt: p.datetime(),
    arrivedAt: p.datetime(),
    madeBy: p.uuid().nullable(),
    makerName: p.text(),
    /** For a report, where and when the child was last seen. */
    place: p.text().nullable(),
    lastSeenAt: p.datetime().nullable(),
    rollCallId: p.uuid().nullable(),
    runId: p.uuid().nullable(),
    tripId: p.uuid().nullable(),
    handedTo: p.text().$type<HandedTo>().nullable(),
    toId: p.uuid().nullable(),
    toName: p.text().nullable(),
    voids: p.uuid().nullable(),
    /** Why a sighting is voided or the office released a child, or the note of a report. */
    reason: p.text().nullable(),
  },
});
export type Sighting = InferEntity<typeof Sighting>;
