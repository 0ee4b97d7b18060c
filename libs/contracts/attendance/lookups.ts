import { z } from 'zod';
import { grade, id, line, pageOf, pageQuery, parentStatus } from '../fields.js';

const pupil = {
  id,
  name: z.string(),
  classId: id,
  grade,
  section: z.string(),
  rollNo: z.string().nullable(),
};

const match = z.object({ ...pupil, admissionNo: z.string().nullable(), hasLeft: z.boolean() });
export type PupilMatch = z.output<typeof match>;

const absentee = z.object({
  ...pupil,
  status: z.enum(['absent', 'leave']),
  parentStatus: parentStatus.nullable(),
});
export type Absentee = z.output<typeof absentee>;

export const lookupRoutes = {
  'GET /pupil-search': {
    summary: 'The pupils whom the caller may open and who fit the text, the best match first',
    query: pageQuery.extend({
      q: line(150).describe('The beginnings of words in a name, or of an admission number'),
    }),
    reply: pageOf(match),
  },
  'GET /absentees': {
    summary: "Pupils of the caller's classes whom the school has marked absent or on leave today",
    query: pageQuery,
    reply: pageOf(absentee),
  },
} as const;
