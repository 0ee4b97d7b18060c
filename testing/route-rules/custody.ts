import {
  STAFF,
  classRecord,
  kind,
  officeRecord,
  officesOwn,
  parentRecord,
  pupilRecord,
  unique,
} from './kinds.js';

/** It is no picture, so whoever is let in changes nothing. */
function file() {
  const form = new FormData();
  form.set('name', 'An aunt');
  form.set('file', new Blob(['text']), 'photo.jpg');
  return form;
}

const familyOrOffice = kind([401, 404, 404, 403, 404, 404, 403], ['parent', 'office', 'head']);

export const custodyRules = {
  'GET /photos/:id': kind(
    [401, 404, 404, 404, 404, 404, 403],
    [...STAFF, 'parent', 'guard', 'attendant'],
  )(),
  'GET /pupil-photos': officesOwn(),
  'PUT /students/:id/photo': officeRecord(file),
  'DELETE /students/:id/photo': officeRecord(),
  'PUT /contacts/:id/photo': familyOrOffice(file),
  'DELETE /contacts/:id/photo': officeRecord(),
  'PUT /collectors/:id/photo': familyOrOffice(file),
  'DELETE /collectors/:id/photo': officeRecord(),
  'PUT /bars/:id/photo': { ...officeRecord(file), about: 'barredStranger' },
  'DELETE /bars/:id/photo': { ...officeRecord(), about: 'barredStranger' },
  'GET /students/:id/safety': classRecord(),
  'PATCH /students/:id/safety': officeRecord(() => ({ medicalNote: 'Asthma' })),
  'POST /students/:id/custody-note/read': officeRecord(() => ({ note: 'A note' })),
  'PUT /classes/:id/way-home': officeRecord(() => ({ wayHome: 'met' })),
  'GET /custody/waiting': officesOwn(),
  'GET /students/:id/collectors': pupilRecord(),
  'POST /students/:id/collectors': officeRecord(() => ({ name: unique() })),
  'POST /students/:id/proposed-collectors': parentRecord(file),
  'PATCH /collectors/:id': familyOrOffice(() => ({ relation: 'Aunt' })),
  'POST /collectors/:id/approve': officeRecord(() => ({
    seen: { name: 'An aunt', relation: 'Aunt', phone: null, photoId: null },
  })),
  // The parent comes first, and leaves the others nothing to remove.
  'DELETE /collectors/:id': { ...familyOrOffice(), insiders: ['parent'] },
};
