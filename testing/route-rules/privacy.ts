import { NOTICE_VERSION } from '#domain/accounts/privacy';
import { headRecord, headsOwn, parentsOwn, type Rule } from './kinds.js';

export const privacyRules: Record<string, Rule> = {
  'GET /account/consent': parentsOwn(),
  'PUT /account/consent': parentsOwn(() => ({ noticeVersion: NOTICE_VERSION })),
  'GET /account/export': parentsOwn(),
  'GET /school/privacy': headsOwn(),
  'GET /school/access-record': headsOwn(),
  'GET /school/export': headsOwn(),
  'POST /students/:id/erase': headRecord(() => ({ name: 'Zubeida Qureshi' })),
};
