import { classRecord, officeRecord, unique } from './kinds.js';

export const barRules = {
  'GET /students/:id/bars': classRecord(),
  'POST /students/:id/bars': officeRecord(() => ({ name: `Stranger ${unique()}` })),
  'PATCH /bars/:id': { ...officeRecord(() => ({ relation: 'Uncle' })), about: 'liftable' },
  'DELETE /bars/:id': { ...officeRecord(), about: 'liftable' },
};
