import { ANY_STAFF, busRecord, kind, officeRecord, officesOwn } from './kinds.js';

const onRun = (body = {}) => busRecord(() => body);

export const runRules = {
  'GET /bus-lists': kind([401, 403, 403, 200, 200, 200, 403], ANY_STAFF)(),
  'GET /runs': officesOwn(),
  'POST /buses/:id/runs': busRecord(() => ({ direction: 'home' })),
  'POST /buses/:id/delays': busRecord(() => ({ minutes: 10, direction: 'home' })),
  'POST /runs/:id/end': onRun({ emptyChecked: true }),
  'POST /runs/:id/attempts': onRun(),
  'POST /runs/:id/resume': onRun(),
  'POST /runs/:id/late-arrivals': officeRecord(() => ({})),
};
