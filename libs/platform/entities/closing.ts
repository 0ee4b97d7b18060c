import { defineEntity, p } from '@mikro-orm/postgresql';
import type { ClosingCounts, ClosingStanding } from '#domain/closing-standings';

export const SignedDay = defineEntity({
  name: 'SignedDay',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    date: p.date(),
    shiftId: p.uuid(),
    shiftName: p.text(),
    signedBy: p.uuid().nullable(),
    signerName: p.text(),
    signedAt: p.datetime(),
    counts: p.json<ClosingCounts>(),
    note: p.text().nullable(),
  },
});

export const SignedDayPupil = defineEntity({
  name: 'SignedDayPupil',
  properties: {
    schoolId: p.uuid(),
    signedDayId: p.uuid().primary(),
    studentId: p.uuid().primary(),
    className: p.text(),
    standing: p.text().$type<ClosingStanding>(),
  },
});
