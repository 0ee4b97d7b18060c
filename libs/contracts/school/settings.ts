import { z } from 'zod';
import { DAY_MS } from '#domain/days';
import { isInOrder, startsAtOnceWithBothSides } from '#domain/ladder-steps';
import { AUDIENCES } from '#domain/audiences';
import { t } from '#domain/language';
import { schoolDetails, schoolProfile } from '../accounts/accounts.js';
import { day, id, language, line, message, pageOf, pageQuery, timeOfDay } from '../fields.js';
import { pupilReach } from './circulars.js';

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
      ring: z
        .boolean()
        .optional()
        .describe("Also ring those whom it tells. A missing child's family is always rung"),
    }),
  )
  .max(20)
  .refine(isInOrder, t('each step must come later than the one before'));

const ladders = z.object({
  missing: steps.refine(
    startsAtOnceWithBothSides,
    t('must start at 0 seconds with guardians and one of teacher, office or head'),
  ),
  unexplained: steps,
  mismatch: steps,
});

const weekday = z.number().int().min(0).max(6).describe('0 is Sunday');
export const month = z.number().int().min(1).max(12);

export const week = z.object({
  days: z.array(weekday).min(1).max(7).describe('The working days'),
  offs: z
    .array(z.object({ weekday, nth: z.number().int().min(1).max(5) }))
    .max(35)
    .describe('Exceptions: the second Saturday is weekday 6, nth 2'),
});

const gradeBands = z
  .array(z.object({ grade: line(12), from: z.number().min(0).max(100) }))
  .min(1)
  .max(20)
  .refine(
    (bands) =>
      bands.every(({ from }, i) => from > (bands[i + 1]?.from ?? -1)) && bands.at(-1)?.from === 0,
    t('must run from the highest band down to one that starts at 0'),
  );

export const attendanceThreshold = z
  .number()
  .int()
  .min(1)
  .max(99)
  .describe('A pupil below this percentage is short of attendance');

const preferences = z.object({
  attendanceThreshold,
  sharesResults: z.boolean().describe('Whether the school is in city and state toppers'),
  gradeBands,
  contactLanguage: language.describe('For people who have no language of their own'),
});

const closure = z.object({
  id,
  name: z.string(),
  from: day,
  to: day,
  classIds: z.array(id).nullable().describe('Null for the whole school'),
  hasReach: z.boolean().describe('Families were told, so its `reach` is known'),
});
export type ClosureView = z.output<typeof closure>;

const notReached = z
  .array(pupilReach)
  .describe('Pupils whose guardians it has not reached, with the numbers to ring');
const reach = z.object({
  waiting: z.number().describe('Pupils whose notice is still on its way'),
  notReached,
});
export type Reach = z.output<typeof reach>;
const reopening = message.extend({ notReached });

const setup = z.object({
  pupils: z.boolean(),
  calendar: z.boolean(),
  staff: z.boolean(),
  families: z.boolean(),
  register: z.boolean(),
});
export type Setup = z.output<typeof setup>;

const school = schoolProfile.extend({
  timeZone: z.string(),
  bellTime: z.string(),
  yearStartMonth: z.number(),
  pastYears: z
    .array(z.object({ lastYear: z.number(), yearStartMonth: z.number() }))
    .describe('Oldest first: the start month that the academic years up to lastYear keep'),
  week,
  today: day.describe("Today in the school's time zone"),
  promotedOn: day.nullable().describe('The first day of the latest promotion'),
  approved: z.boolean().describe('Until then it is not in search and sends nothing to contacts'),
  usesBuses: z.boolean().describe('It has a bus'),
  usesGate: z.boolean().describe('It has a guard, or has switched gate passes on'),
  rejected: z.boolean().describe('An admin has turned it down, or delisted it'),
  attendanceEnabled: z.boolean(),
  hasRollCalls: z.boolean(),
  ladder: ladders,
  voiceIsOn: z.boolean().describe('False when the operator has no provider for calls'),
  ...preferences.shape,
});
export type SchoolView = z.output<typeof school>;

export const schoolRoutes = {
  'GET /school': { summary: "The caller's school", reply: school },
  'GET /school/setup': { summary: 'Which steps of setting up are done', reply: setup },
  'PATCH /school': {
    summary: "Change the school's details; what is left out is kept",
    body: schoolDetails.partial().strict(),
    reply: school,
  },
  'PATCH /school/settings': {
    summary: 'Change the calendar, ladders or other settings; what is left out is kept',
    body: z.strictObject({
      bellTime: timeOfDay.optional(),
      yearStartMonth: month.optional(),
      week: week.optional(),
      timeZone: line(60)
        .refine(isTimeZone, t('must be a time zone, such as Asia/Kolkata'))
        .optional(),
      ladder: ladders.partial().strict().optional(),
      ...preferences.partial().shape,
    }),
    reply: school,
  },
  'GET /calendar/closures': {
    summary: 'Holidays and closures, in date order',
    query: pageQuery.extend({ from: day.optional(), to: day.optional() }),
    reply: pageOf(closure),
  },
  'DELETE /calendar/closures/:id': {
    summary: 'Take back a closure; families who were told of it are told again',
    query: z.object({
      pastDays: z
        .enum(['keep', 'reopen'])
        .default('keep')
        .describe('Of a closure that is running, or was cut short. Any other goes whole'),
    }),
    reply: reopening,
  },
  'PATCH /calendar/closures/:id': {
    summary: 'Shorten a closure; families who were told of it are told of the days that open',
    body: z.object({ to: day.describe('The new last day') }).strict(),
    reply: reopening,
  },
  'GET /calendar/closures/:id/reach': {
    summary: "Whom a closure's notice has not reached",
    reply: reach.extend({
      isKnown: z.boolean().describe('False if it is over, or nobody was told'),
      noticeId: id.nullable().describe('For `/notices/:id`'),
    }),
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
        notify: z
          .boolean()
          .default(true)
          .describe('Tell the families, unless the days are all past'),
      })
      .refine(({ from, to }) => from <= to, { path: ['to'], error: t('must not be before from') })
      .refine(({ from, to }) => Date.parse(to) - Date.parse(from) < 366 * DAY_MS, {
        path: ['to'],
        error: t('A closure lasts a year at most'),
      }),
    reply: z.object({
      id,
      told: z.boolean().describe('Whether a notice has been queued for the families'),
    }),
  },
} as const;
