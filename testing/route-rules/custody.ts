import { STAFF, kind } from './kinds.js';

export const custodyRules = {
  'GET /photos/:id': kind([401, 404, 404, 404, 404, 404, 403], [...STAFF, 'parent', 'guard'])(),
};
