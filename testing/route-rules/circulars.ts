import {
  STAFF,
  classRecord,
  headsOwn,
  kind,
  officeRecord,
  officesOwn,
  parentRecord,
  parentsOwn,
  pupilRecord,
  staffsOwn,
  unique,
  upload,
} from './kinds.js';

// The victim's notice is the head's, to the victim's class. Its teacher may read it, and no more.
const writersRecord = kind([401, 403, 403, 404, 404, 404, 403], ['head', 'office']);
const toVictimsClass = kind([401, 403, 403, 404, 404, 404, 403], STAFF);

export const circularRules = {
  'POST /notices': toVictimsClass(({ classes }) => ({ text: unique(), classIds: [classes] })),
  'POST /notices/preview': toVictimsClass(({ classes }) => ({ classIds: [classes] })),
  'POST /notice-attachments': staffsOwn(() => upload('%PDF-1.7')),
  'GET /notices': staffsOwn(),
  'GET /notices/:id': classRecord(),
  'GET /notices/:id/pupils': classRecord(),
  'GET /notices/:id/export': classRecord(),
  'GET /notices/:id/attachment': pupilRecord(),
  'POST /notices/:id/resend': writersRecord(),
  'GET /family-notices': parentsOwn(),
  'POST /notices/:id/answer': parentRecord(() => ({ answer: 'seen' })),
  'POST /notices/:id/withdraw': writersRecord(),
  'POST /rehearsals': headsOwn(),
  'GET /rehearsals': officesOwn(),
  'GET /rehearsals/:id': officeRecord(),
  'GET /rehearsals/:id/export': officeRecord(),
  'GET /last-answers': staffsOwn(),
};
