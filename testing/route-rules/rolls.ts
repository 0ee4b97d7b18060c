import { ANY_STAFF, classRecord, kind, staffsOwn } from './kinds.js';

export const rollRules = {
  'GET /rolls': staffsOwn(),
  'GET /classes/:id/roll': classRecord(),
  'POST /refused-entries': kind(
    [401, 403, 403, 200, 404, 404, 403],
    ANY_STAFF,
  )(({ classmate }) => ({
    ...{ key: 'one', title: '5th-A', madeAt: '2026-07-22T08:00:00+05:30' },
    pupils: [{ studentId: classmate, said: 'absent' }],
  })),
};
