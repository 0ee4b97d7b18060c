import { ANY_STAFF, STAFF, kind, officeRecord, pupilRecord } from './kinds.js';

export const sightingRules = {
  'GET /pupil-directory': {
    ...kind([401, 403, 403, 200, 200, 200, 403], ANY_STAFF)(),
    namesPupils: true,
  },
  'GET /students/:id/whereabouts': pupilRecord(),
  'PUT /issues/:id/police': officeRecord(() => ({ station: 'Saket' })),
  // Any of the school's staff may report or see any pupil, so these are about a classmate.
  'POST /students/:id/missing': {
    ...kind([401, 403, 403, 200, 404, 404, 403], ANY_STAFF)(),
    about: 'classmate',
  },
  'POST /sightings': kind(
    [401, 403, 403, 200, 404, 404, 403],
    ANY_STAFF,
  )(({ classmate }) => ({
    sightings: [{ id: crypto.randomUUID(), studentId: classmate, kind: 'seen' }],
  })),
  'POST /sightings/:id/void': kind(
    [401, 403, 403, 404, 404, 404, 403],
    STAFF,
  )(() => ({ reason: 'A slip' })),
};
