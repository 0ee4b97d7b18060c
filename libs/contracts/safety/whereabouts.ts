import { z } from 'zod';
import { GROUP_OF, GROUPS, type Standing } from '#domain/safety/standing';
import { id, instant, line, oneOf, pageOf, pageQuery } from '../fields.js';

export const standing = z.enum(Object.keys(GROUP_OF) as Standing[]);
const group = z.enum(GROUPS, oneOf(GROUPS));

const picture = z.object({
  roll: z.number().describe('The pupils enrolled today. Each is in one group'),
  counts: z.record(group, z.number()),
  standings: z.partialRecord(standing, z.number()).describe('What the groups are made of'),
  classes: z.array(z.object({ id, name: z.string(), counts: z.record(group, z.number()) })),
});
export type Picture = z.output<typeof picture>;

const placedPupil = z.object({
  id,
  name: z.string(),
  classId: id,
  className: z.string(),
  standing,
  since: instant.nullable(),
  issueId: id.nullable().describe('The issue of a pupil who is unaccounted for'),
  lastSighting: z.object({ at: instant, text: z.string() }).nullable(),
});
export type PlacedPupil = z.output<typeof placedPupil>;

export const whereaboutsRoutes = {
  'GET /monitoring/picture': {
    summary: "How many pupils of the caller's classes are in school, out and unaccounted for now",
    reply: picture,
  },
  'GET /monitoring/pupils': {
    summary: 'The pupils behind those numbers, by class and name',
    query: pageQuery.extend({
      group: group.optional(),
      classId: id.optional(),
      q: line(150).optional().describe('The beginnings of words in a name'),
    }),
    reply: pageOf(placedPupil),
  },
} as const;
