import { z } from 'zod';
import { t } from '#domain/language';
import { OUTCOMES, STANDINGS } from '#domain/musters';
import { day, id, instant, line, message, pageOf, pageQuery } from '../fields.js';

const muster = z.object({
  id,
  date: day,
  isDrill: z.boolean(),
  startedAt: instant,
  startedBy: z.string(),
  isLeftRunning: z
    .boolean()
    .describe('Nobody has ended it in 8 hours, and it counts no more ticks'),
  endedAt: instant.nullable(),
  endedBy: z.string().nullable(),
  outcome: z.enum(OUTCOMES).nullable(),
  reason: z.string().nullable().describe('Why it was called off'),
});
export type MusterView = z.output<typeof muster>;

const standing = z.enum(STANDINGS);

const pupil = z.object({
  id,
  name: z.string(),
  rollNo: z.string().nullable(),
  classId: id,
  className: z.string(),
  standing,
  at: instant
    .nullable()
    .describe('When the pupil was found, reported, released or said to be off site'),
  by: z.string().nullable(),
  note: z.string().nullable().describe('Where a pupil who is off site is'),
});
export type MusterPupil = z.output<typeof pupil>;

const listedPupil = pupil.extend({
  tickIds: z.array(id).describe("The pupil's ticks that the caller may void"),
});
export type ListedPupil = z.output<typeof listedPupil>;

const counts = z.record(standing, z.number());
export type MusterCounts = z.output<typeof counts>;

const record = muster.extend({
  mayCallOff: z.boolean(),
  counts,
  classes: z.array(
    z.object({
      id,
      name: z.string(),
      counts,
      awaited: z.array(z.string()).describe('The first five who are unaccounted for or unknown'),
      completeAt: instant.nullable().describe('When the last of its pupils was accounted for'),
    }),
  ),
  exceptions: z
    .array(pupil)
    .describe('Those who are missing. Once it has ended, all who were expected and not found'),
  later: z
    .array(z.object({ arrivedAt: instant, at: instant, className: z.string(), text: z.string() }))
    .describe('What arrived after the end, and changes nothing above'),
});
export type MusterRecord = z.output<typeof record>;

const studentIds = z.array(id, t('must be a list of ids')).min(1, t('must not be empty')).max(500);

export const musterRoutes = {
  'GET /muster': {
    summary: "The school's muster, if one is running",
    reply: z.object({ muster: muster.nullable() }),
  },
  'POST /musters': {
    summary: 'Start a muster, or get the one that is running. A real one replaces a drill',
    body: z.object({ isDrill: z.boolean(t('must be true or false')) }),
    reply: muster,
  },
  'GET /musters': {
    summary: "The school's musters, latest first",
    query: pageQuery,
    reply: pageOf(muster),
  },
  'GET /musters/:id': {
    summary: "A muster's count by class, or its record once it has ended",
    reply: record,
  },
  'GET /musters/:id/pupils': {
    summary: "A running muster's list. Tick a pupil with a `seen` sighting",
    query: pageQuery.extend({
      classId: id.optional(),
      studentIds: z
        .string()
        .transform((text) => text.split(','))
        .pipe(studentIds)
        .optional()
        .describe('Separated by commas'),
    }),
    reply: pageOf(listedPupil),
  },
  'POST /musters/:id/off-site': {
    summary: 'Record that pupils are known to be off site, or with `where` null take that back',
    body: z.object({ studentIds, where: line(100).nullable() }),
    reply: message,
  },
  'POST /musters/:id/end': {
    summary: 'End a muster. 409 while a pupil is unaccounted for or unknown',
    reply: muster,
  },
  'POST /musters/:id/call-off': {
    summary: 'Close a muster that was started by mistake or left running. Its record is kept',
    body: z.object({ reason: line(300) }),
    reply: muster,
  },
} as const;
