import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { WayHome } from '#domain/school/custody';

export const PupilSafety = defineEntity({
  name: 'PupilSafety',
  properties: {
    studentId: p.uuid().primary(),
    schoolId: p.uuid(),
    medicalNote: p.text().nullable(),
    custodyNote: p.text().nullable(),
    custodyReadAt: p.datetime().nullable(),
    wayHome: p.text().$type<WayHome>().nullable(),
  },
});

export const Collector = defineEntity({
  name: 'Collector',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    studentId: p.uuid(),
    name: p.text(),
    relation: p.text().nullable(),
    phone: p.text().nullable(),
    proposedBy: p.uuid().nullable(),
    createdAt: p.datetime(),
    approvedAt: p.datetime().nullable(),
  },
});
export type Collector = InferEntity<typeof Collector>;

export const Bar = defineEntity({
  name: 'Bar',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    studentId: p.uuid(),
    contactId: p.uuid().nullable(),
    name: p.text(),
    relation: p.text().nullable(),
    addresses: p.array().defaultRaw(`'{}'`),
    accountIds: p.array().defaultRaw(`'{}'`),
    createdAt: p.datetime(),
  },
});

export const Photo = defineEntity({
  name: 'Photo',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    studentId: p.uuid().nullable(),
    contactId: p.uuid().nullable(),
    collectorId: p.uuid().nullable(),
    barId: p.uuid().nullable(),
    bytes: p.blob(),
    createdAt: p.datetime(),
  },
});
