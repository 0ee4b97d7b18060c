import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { Week } from '#domain/school/calendar';
import type { FormerTime } from '#domain/school/shifts';

/** Read a class's hours through the `class_shift` view. */
export const Shift = defineEntity({
  name: 'Shift',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    name: p.text(),
    /** Both are null for the first shift, which has the school's. */
    bellTime: p.text().nullable(),
    week: p.json<Week>().nullable(),
    endTime: p.text().nullable(),
  },
});
export type Shift = InferEntity<typeof Shift>;

export const FormerShift = defineEntity({
  name: 'FormerShift',
  properties: {
    classId: p.uuid().primary(),
    lastDay: p.date().primary(),
    schoolId: p.uuid(),
    shiftId: p.uuid().nullable(),
    week: p.json<Week>().nullable(),
    movedAt: p.datetime().nullable(),
  },
});

export const RollCall = defineEntity({
  name: 'RollCall',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    shiftId: p.uuid(),
    name: p.text(),
    time: p.text(),
    isHomeTime: p.boolean(),
    firstDay: p.date(),
    lastDay: p.date().nullable(),
    formerTimes: p.json<FormerTime[]>().defaultRaw(`'[]'`),
  },
});
export type RollCall = InferEntity<typeof RollCall>;

export const Roll = defineEntity({
  name: 'Roll',
  properties: {
    classId: p.uuid().primary(),
    date: p.date().primary(),
    rollCallId: p.uuid().primary(),
    schoolId: p.uuid(),
    takenBy: p.text(),
    takenAt: p.datetime(),
    arrivedAt: p.datetime(),
    counted: p.integer().default(0),
    notSeen: p.integer().default(0),
  },
});
