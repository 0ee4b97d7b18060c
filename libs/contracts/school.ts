import { z } from 'zod';
import { AUDIENCES, isInOrder, startsAtOnceWithBothSides } from '#domain/ladder';
import { day, id, line } from './fields.js';

function isTimeZone(timeZone: string): boolean {
  try {
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

const steps = z
  .array(
    z.object({
      afterSeconds: z.number().int().min(0).max(86_400),
      to: z.array(z.enum(AUDIENCES)).min(1).max(AUDIENCES.length),
    }),
  )
  .max(20)
  .refine(isInOrder, 'each step must come later than the one before');

const ladders = z.object({
  missing: steps.refine(
    startsAtOnceWithBothSides,
    'must start at 0 seconds with guardians and one of teacher, office or head',
  ),
  unexplained: steps,
  mismatch: steps,
});

const school = z.object({
  id,
  name: z.string(),
  phone: z.string(),
  timeZone: z.string(),
  today: day.describe("Today in the school's time zone"),
  approved: z.boolean().describe('Until then it is not in search and sends nothing to contacts'),
  attendanceEnabled: z.boolean(),
  ladder: ladders,
});
export type SchoolView = z.output<typeof school>;

export const schoolRoutes = {
  'GET /school': { summary: "The caller's school", reply: school },
  'PATCH /school/settings': {
    summary: 'Change the time zone or ladders; what is left out is kept',
    body: z.strictObject({
      timeZone: line(60).refine(isTimeZone, 'must be a time zone, such as Asia/Kolkata').optional(),
      ladder: ladders.partial().strict().optional(),
    }),
    reply: school,
  },
  'POST /calendar/closures': {
    summary: 'Close the school, or some classes, for a range of days',
    status: 201,
    body: z
      .object({
        from: day,
        to: day,
        name: line(100),
        classIds: z.array(id).min(1).max(500).nullish(),
      })
      .refine(({ from, to }) => from <= to, { path: ['to'], error: 'must not be before from' }),
    reply: z.object({ id }),
  },
} as const;
