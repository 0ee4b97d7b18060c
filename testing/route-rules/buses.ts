import { ANY_STAFF, kind, officeRecord, officesOwn, pupilRecord, unique } from './kinds.js';

export const busRules = {
  'GET /buses': kind([401, 403, 403, 200, 200, 200, 403], ANY_STAFF)(),
  'POST /buses': officesOwn(() => ({ name: unique() })),
  'PATCH /buses/:id': officeRecord(() => ({ usualMinutes: 90 })),
  'DELETE /buses/:id': { ...officeRecord(), about: 'spareBus' },
  'POST /buses/:id/riders': officeRecord(({ students }) => ({ studentIds: [students] })),
  'POST /buses/:id/riders/removal': officeRecord(() => ({ studentIds: [] })),
  'GET /bus-riders': officesOwn(),
  'GET /students/:id/bus': pupilRecord(),
  'PATCH /students/:id/bus': officeRecord(() => ({})),
};
