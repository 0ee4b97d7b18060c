import { z } from 'zod';
import { ISSUE_KINDS } from '#domain/issue-kinds';
import { t } from '#domain/language';
import { PERIODS } from '#domain/attendance/periods';
import { day, id, pageOf, pageQuery, status, statusCounts, summary } from '../fields.js';

const figures = z.object({ counts: statusCounts, summary });
export type Figures = z.output<typeof figures>;
const dated = figures.extend({ date: day });
export type DatedFigures = z.output<typeof dated>;

const periodQuery = z.object({
  period: z.enum(PERIODS, t('must be daily, weekly, monthly or yearly')).default('weekly'),
  date: day.optional().describe('Any day of the period; today unless given'),
});
export type PeriodQuery = z.output<typeof periodQuery>;
const scopeQuery = periodQuery.extend({ classId: id.optional() });
export type ScopeQuery = z.output<typeof scopeQuery>;

const trend = figures.extend({
  from: day,
  to: day,
  hasEarlier: z.boolean().describe('Whether anyone was enrolled before this period'),
  threshold: z.number().describe("The school's least acceptable percentage"),
  points: z.array(dated).describe('Each day up to today; in a year, each month, by its first day'),
});
export type Trend = z.output<typeof trend>;

const schoolTrend = trend.extend({
  days: z.array(z.object({ date: day, summary })).describe('Those with a mark that counts'),
  classes: z.array(z.object({ classId: id, name: z.string(), summary })),
});
export type SchoolTrend = z.output<typeof schoolTrend>;

const pupil = z.object({
  name: z.string(),
  className: z.string(),
  canOpen: z.boolean().describe("False once the pupil has moved out of the caller's classes"),
});
const pupilFigures = pupil.extend({ id, counts: statusCounts, summary });
export type PupilFigures = z.output<typeof pupilFigures>;

const kind = z.enum(ISSUE_KINDS);
const wait = z.enum(['5m', '15m', '1h', 'longer', 'open']);
export type Wait = z.output<typeof wait>;

const responseTimes = z.object({
  kinds: z.array(
    z.object({
      kind,
      raised: z.number(),
      medianSeconds: z.number().nullable().describe('Of those that have had their all-clear'),
      waits: z.partialRecord(wait, z.number()),
    }),
  ),
});
export type ResponseTimes = z.output<typeof responseTimes>;

const timedIssue = pupil.extend({
  id,
  studentId: id,
  date: day,
  kind,
  seconds: z.number().nullable().describe('Null while there is no all-clear'),
});
export type TimedIssue = z.output<typeof timedIssue>;

export const analyticsRoutes = {
  'GET /analytics/attendance': {
    summary: "A period's attendance in the caller's classes, by day or month and by class",
    query: scopeQuery,
    reply: schoolTrend,
  },
  'GET /analytics/attendance/pupils': {
    summary: 'The pupils behind a figure: lowest attendance first, or those with most of a status',
    query: scopeQuery.extend({ ...pageQuery.shape, status: status.optional() }),
    reply: pageOf(pupilFigures),
  },
  'GET /analytics/response-times': {
    summary: "How long a period's issues took from being raised to their all-clear",
    query: scopeQuery,
    reply: responseTimes,
  },
  'GET /analytics/response-times/issues': {
    summary: 'The issues behind a response time, slowest first',
    query: scopeQuery.extend({ ...pageQuery.shape, kind: kind.optional(), wait: wait.optional() }),
    reply: pageOf(timedIssue),
  },
  'GET /students/:id/analytics': {
    summary: "A period's attendance for one pupil, by day or month",
    query: periodQuery,
    reply: trend,
  },
} as const;
