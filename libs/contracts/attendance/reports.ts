import { z } from 'zod';
import { RECENT_DAYS } from '#domain/attendance/forecast';
import { CONCERNS } from '#domain/warning-grounds';
import { t } from '#domain/language';
import { REGISTER_CELLS } from '#domain/attendance/monthly-register';
import { day, id, instant, paragraphs, statusCounts, summary } from '../fields.js';
import { fileFormat, spreadsheet } from '../files.js';
import { namedPupil } from '../school/roster.js';
import { attendanceThreshold } from '../school/settings.js';

const listed = namedPupil.extend({ classId: id, className: z.string() });
const period = z.object({
  from: day.describe('The first day of the academic year'),
  asOn: day,
  threshold: z.number(),
});

const reach = z
  .enum(['sent', 'sending', 'in-app', 'nobody'])
  .describe('`sent` by mail or push; `in-app` if those failed and a guardian has an account');
export type Reach = z.output<typeof reach>;

const standing = z.object({
  year: summary,
  recent: summary.describe(`The last ${RECENT_DAYS} counted days`),
  run: z
    .object({ days: z.number(), leave: z.number(), since: day })
    .nullable()
    .describe('The days missed since the pupil was last at school, and how many were leave'),
  concerns: z.array(z.enum(CONCERNS)),
  daysLeft: z.number().describe("School days by the calendar, with today's unless it is marked"),
  leaveAhead: z.number().describe('Those of the days left that are granted as leave'),
  mayMiss: z
    .number()
    .nullable()
    .describe('Besides the leave. Null if the threshold is out of reach by then'),
  toRecover: z.number().describe('Days attended in a row, leave apart, that reach the threshold'),
});
export type Standing = z.output<typeof standing>;

const warning = z.object({
  id,
  sentBy: z.string(),
  sentAt: instant,
  asOn: day,
  year: summary,
  threshold: z.number(),
  grounds: standing
    .pick({ concerns: true, recent: true, run: true, leaveAhead: true })
    .nullable()
    .describe('Why it was sent. Null where that was not recorded'),
  text: z.string().nullable(),
  reach,
});
export type WarningView = z.output<typeof warning>;

const outlook = period.extend({
  ...standing.shape,
  name: z.string(),
  className: z.string(),
  enrolled: z.boolean(),
  counts: statusCounts,
  until: day,
  yearEnd: day,
  recoversOn: day.nullable().describe('Null when not below, or when the year ends sooner'),
  canWarn: z.boolean(),
  warnings: z.array(warning).describe('Newest first'),
});
export type Outlook = z.output<typeof outlook>;

const earlyWarning = period.extend({
  yearEnd: day,
  counted: z.number().describe('Pupils with a counted day, on the list or not'),
  items: z.array(listed.extend({ ...standing.shape, lastWarning: warning.nullable() })),
});
export type EarlyWarning = z.output<typeof earlyWarning>;

const shortage = period.extend({
  counted: z.number().describe('Pupils with a counted day, on the list or not'),
  items: z.array(
    listed.extend({
      year: summary,
      toRecover: z.number(),
      warnedOn: day.nullable().describe('The last warning that did not fail to reach the family'),
      unreachedOn: day.nullable().describe('The last warning, if it reached nobody'),
    }),
  ),
});
export type Shortage = z.output<typeof shortage>;

const totals = z.object({ thisMonth: summary, broughtForward: summary, total: summary });
export type RegisterTotals = z.output<typeof totals>;

const monthlyRegister = z.object({
  className: z.string(),
  month: z.string(),
  threshold: z.number(),
  days: z.array(
    summary.extend({
      date: day,
      workingDay: z.boolean(),
      closed: z.boolean(),
      enrolled: z.number(),
    }),
  ),
  closures: z.array(z.object({ name: z.string(), from: day, to: day })),
  items: z.array(
    namedPupil.extend({
      joinedOn: day.nullable(),
      leftOn: day.nullable(),
      cells: z.array(z.enum(REGISTER_CELLS).nullable()).describe('One a day; null is not marked'),
      ...totals.shape,
    }),
  ),
  totals,
});
export type MonthlyRegister = z.output<typeof monthlyRegister>;

export const month = z
  .string()
  .regex(/^20\d\d-(0[1-9]|1[0-2])$/, t('must be a month, written YYYY-MM'))
  .optional()
  .describe('This month unless given');
const asOn = z.object({
  date: day.optional().describe('Today unless given'),
  classId: id.optional(),
});
const threshold = z.object({ attendanceThreshold });

export const reportRoutes = {
  'GET /students/:id/outlook': {
    summary: "The working behind a pupil's percentage, its forecast, and the warnings sent",
    query: z.object({ until: day.optional().describe("The academic year's end unless given") }),
    reply: outlook,
  },
  'GET /reports/early-warning': {
    summary: 'Pupils below the threshold, heading there, or absent for days on end; lowest first',
    query: z.object({ classId: id.optional() }),
    reply: earlyWarning,
  },
  'PUT /school/attendance-threshold': {
    summary: 'Change the percentage below which a pupil is short of attendance',
    body: threshold,
    reply: threshold,
  },
  'POST /attendance-warnings': {
    summary: "Send a written warning to each pupil's guardians, and record it",
    status: 201,
    body: z.object({
      studentIds: z.array(id).min(1).max(500),
      text: paragraphs.nullish(),
    }),
    reply: z.object({
      items: z.array(
        z.object({
          studentId: id,
          name: z.string(),
          reach,
          repeated: z.boolean().describe('The same warning went today, and is not sent again'),
        }),
      ),
    }),
  },
  'GET /reports/shortage': {
    summary: 'Pupils below the threshold as on a date, by class and roll number',
    query: asOn,
    reply: shortage,
  },
  'GET /reports/shortage-export': {
    summary: 'The shortage list as a file',
    query: asOn.extend({ format: fileFormat }),
    ...spreadsheet,
  },
  'GET /classes/:id/monthly-register': {
    summary: "A class's register for a month",
    query: z.object({ month }),
    reply: monthlyRegister,
  },
  'GET /classes/:id/register-export': {
    summary: 'The monthly register as a file',
    query: z.object({ month, format: fileFormat }),
    ...spreadsheet,
  },
} as const;
