import { z } from 'zod';
import { id, message, pageOf, pageQuery } from '../fields.js';
import { photoId } from './custody.js';

const PICTURE = 'A JPEG, PNG or WebP of up to 10 MB and 25 megapixels';
const upload = { form: z.looseObject({}), reply: z.object({ photoId: id }) } as const;

const pupilPhoto = z.object({
  studentId: id,
  name: z.string(),
  admissionNo: z.string().nullable(),
  className: z.string(),
  photoId,
});
export type PupilPhoto = z.output<typeof pupilPhoto>;

export const photoRoutes = {
  'GET /photos/:id': {
    summary: "A person's photo. A new picture has a new id, so a copy is never out of date",
    downloads: ['image/jpeg'],
    reply: z.custom<Blob>(),
  },
  'GET /pupil-photos': {
    summary: 'Every pupil who has not left, with their photo if they have one',
    query: pageQuery,
    reply: pageOf(pupilPhoto),
  },
  'PUT /students/:id/photo': { summary: `Set a pupil's photo. ${PICTURE}`, ...upload },
  'DELETE /students/:id/photo': { summary: "Remove a pupil's photo", reply: message },
  'PUT /contacts/:id/photo': {
    summary: `Set a guardian's photo. A parent may set only their own. ${PICTURE}`,
    ...upload,
  },
  'DELETE /contacts/:id/photo': { summary: "Remove a guardian's photo", reply: message },
  'PUT /collectors/:id/photo': {
    summary: `Set a collector's photo. From a parent, it needs approval again. ${PICTURE}`,
    ...upload,
  },
  'DELETE /collectors/:id/photo': { summary: "Remove a collector's photo", reply: message },
  'PUT /bars/:id/photo': { summary: `Set a barred adult's photo. ${PICTURE}`, ...upload },
  'DELETE /bars/:id/photo': { summary: "Remove a barred adult's photo", reply: message },
} as const;
