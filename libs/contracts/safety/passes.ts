import { z } from 'zod';
import { PASS_STATUSES } from '#domain/safety/pass';
import { clearable, day, id, instant, line, pageOf, pageQuery, timeOfDay } from '../fields.js';
import { custodyAdult } from '../school/custody.js';

const pass = z.object({
  id,
  studentId: id,
  studentName: z.string(),
  className: z.string(),
  date: day,
  time: z.string(),
  collectorId: id,
  collectorName: z.string().nullable(),
  reason: z.string(),
  askedBy: z.string(),
  status: z
    .enum(PASS_STATUSES)
    .describe('`void`: who may collect the pupil has changed, or the pupil has left'),
  answer: z.string().nullable().describe('Why the office declined it'),
  usedAt: instant.nullable(),
  code: z
    .string()
    .nullable()
    .describe('While it is good: for the office, its holder, and a guardian who is its collector'),
  mayCancel: z.boolean(),
});
export type PassView = z.output<typeof pass>;

const pupilPasses = z.object({
  usesGate: z.boolean(),
  collectors: z.array(custodyAdult).describe('Those whom a pass may name'),
  items: z.array(pass).describe('Of the last week and the days ahead, latest first'),
});
export type PupilPasses = z.output<typeof pupilPasses>;

export const passRoutes = {
  'GET /students/:id/passes': { summary: "A pupil's gate passes", reply: pupilPasses },
  'POST /students/:id/passes': {
    summary: 'Ask for a gate pass. One that the office writes is approved at once',
    status: 201,
    body: z.object({
      date: day,
      time: timeOfDay,
      collectorId: id,
      reason: line(200),
      holderId: id
        .optional()
        .describe(
          'For the office: the guardian who gets the code. Unless given, the collector if a guardian, or else the first',
        ),
    }),
    reply: pass,
  },
  'GET /passes': {
    summary: "The school's passes from today on, those that await an answer first",
    query: pageQuery,
    reply: pageOf(pass),
  },
  'POST /passes/:id/approve': { summary: 'Approve a pass, which sends its code', reply: pass },
  'POST /passes/:id/decline': {
    summary: 'Decline a pass',
    body: z.object({ reason: clearable(line(200)) }),
    reply: pass,
  },
  'POST /passes/:id/cancel': { summary: 'Cancel a pass, as its holder or the office', reply: pass },
} as const;
