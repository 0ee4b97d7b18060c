import { ANY_STAFF, STAFF, kind, officeRecord, officesOwn } from './kinds.js';

// The muster that these name has ended. While one runs, every member of staff reads every name.
export const musterRules = {
  'GET /muster': kind([401, 403, 403, 200, 200, 200, 403], ANY_STAFF)(),
  'POST /musters': officesOwn(() => ({ isDrill: true })),
  'GET /musters': officesOwn(),
  'GET /musters/:id': officeRecord(),
  'GET /musters/:id/pupils': kind([401, 403, 403, 200, 404, 404, 403], ANY_STAFF)(),
  'POST /musters/:id/off-site': kind(
    [401, 403, 403, 200, 404, 404, 403],
    STAFF,
  )(({ students }) => ({ studentIds: [students], where: 'At a match' })),
  'POST /musters/:id/end': officeRecord(),
  'POST /musters/:id/call-off': officeRecord(() => ({ reason: 'A slip' })),
};
