import { z } from 'zod';
import { id, instant, pageOf, pageQuery } from '../fields.js';
import { fileFormat, spreadsheet } from '../files.js';
import { pupilReach } from './circulars.js';

const rehearsal = z.object({
  id,
  at: instant,
  endsAt: instant,
  author: z.string().nullable(),
  families: z.number(),
  inTime: z.number().describe('Families that answered within ten minutes of its start'),
});
export type RehearsalView = z.output<typeof rehearsal>;

const rehearsalDetail = rehearsal.extend({
  others: z.array(pupilReach).describe('Pupils for whom nobody answered in time'),
});
export type RehearsalDetail = z.output<typeof rehearsalDetail>;

export const rehearsalRoutes = {
  'POST /rehearsals': {
    summary: 'Send every family a test that asks for one tap. While one runs, it gives that one',
    status: 201,
    reply: z.object({ id }),
  },
  'GET /rehearsals': {
    summary: 'Rehearsals, newest first',
    query: pageQuery,
    reply: pageOf(rehearsal),
  },
  'GET /rehearsals/:id': {
    summary: 'Who answered in time, and what is wrong for the others',
    reply: rehearsalDetail,
  },
  'GET /rehearsals/:id/export': {
    summary: 'How it went for each pupil, as a spreadsheet',
    query: z.object({ format: fileFormat }),
    ...spreadsheet,
  },
} as const;
