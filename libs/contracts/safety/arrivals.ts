import { z } from 'zod';
import { day, id, instant } from '../fields.js';

const awaitedPupil = z.object({
  studentId: id,
  name: z.string(),
  className: z.string(),
  at: instant.describe('When the pupil came'),
  bus: z.string().nullable().describe('Null for one who came through the gate'),
  isMissing: z.boolean().describe('A search is on, which an answer ends'),
});
export type AwaitedPupil = z.output<typeof awaitedPupil>;

export const arrivalRoutes = {
  'GET /monitoring/awaited': {
    summary:
      "Pupils of the caller's classes who came after being saved absent, and whom nobody inside has seen. A `seen` answers for one",
    reply: z.object({ date: day, items: z.array(awaitedPupil) }),
  },
} as const;
