import { classRecord, officeRecord, officesOwn, parentsOwn, staffsOwn, unique } from './kinds.js';

// The victim is on the trip's list, and her teacher leads it.
export const tripRules = {
  'POST /trips': {
    ...officesOwn(({ students, tripLeader }) => ({
      ...{ name: unique(), date: '2026-07-28', leavesAt: '09:00', returnsAt: '15:00' },
      ...{ leaderId: tripLeader, studentIds: [students], asksConsent: false },
    })),
    outsiders: [401, 403, 403, 403, 404, 404, 403],
  },
  'GET /trips': staffsOwn(),
  'GET /trips/:id': classRecord(),
  'PATCH /trips/:id': officeRecord(() => ({})),
  'PUT /trips/:id/consents': officeRecord(({ students }) => ({
    studentIds: [students],
    answer: 'yes',
  })),
  'POST /trips/:id/cancel': officeRecord(),
  'GET /family-trips': parentsOwn(),
};
