import { headRecord, kind, officeRecord, officesOwn } from './kinds.js';

const GATE = ['head', 'office', 'guard'];

export const closingRules = {
  'GET /closings': officesOwn(),
  'GET /closing': officesOwn(),
  'POST /closing/signatures': headRecord(({ shifts }) => ({ date: '2026-07-22', shiftId: shifts })),
  'POST /cards': officeRecord(({ students }) => ({ studentId: students })),
  'POST /students/:id/card': officeRecord(),
  'GET /cards/holder': {
    ...kind([401, 403, 403, 403, 404, 404, 403], GATE)(),
    query: '?code=HZ000000000000',
  },
  'GET /gate/scanning': kind([401, 403, 403, 403, 200, 200, 403], GATE)(),
};
