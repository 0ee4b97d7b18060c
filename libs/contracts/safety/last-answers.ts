import { z } from 'zod';
import { id, instant, pageOf, pageQuery } from '../fields.js';

export const ANSWERED = ['alert', 'notice', 'rehearsal', 'mark'] as const;

const lastAnswer = z.object({
  studentId: id,
  name: z.string(),
  className: z.string(),
  phone: z.string().nullable(),
  at: instant.nullable().describe('For this pupil or a sibling. Null if they never have'),
  what: z.enum(ANSWERED).nullable(),
});
export type LastAnswer = z.output<typeof lastAnswer>;

export const lastAnswerRoutes = {
  'GET /last-answers': {
    summary: "When each pupil's family last answered anything, the longest silence first",
    query: pageQuery,
    reply: pageOf(lastAnswer).extend({
      families: z.number(),
      recent: z.number().describe('Families that have answered in the last 30 days'),
    }),
  },
} as const;
