import { z } from 'zod';
import { t } from '#domain/language';
import { score } from './exams.js';
import { day, id, line, pageOf, pageQuery, summary } from '../fields.js';

const percent = z.number().nullable().describe('A percentage with one decimal; null where hidden');
const year = z.number().describe('The academic year, by the calendar year in which it starts');
const gradeBands = z.array(z.object({ grade: z.string(), from: z.number() }));

const paper = z.object({
  examId: id,
  exam: z.string(),
  term: z.string(),
  year,
  subject: z.string(),
  date: day,
  maxMarks: z.number(),
  published: z.boolean(),
  absentIsZero: z.boolean().describe("Whether an absence counts as 0 in the pupil's own total"),
});
export type Paper = z.output<typeof paper>;

const figures = { classAverage: percent, classTopper: percent, cityTopper: percent };

const pupilResult = paper.extend({ score, percent, ...figures });
export type PupilResult = z.output<typeof pupilResult>;

const classResults = z.object({
  sittings: z
    .array(z.object({ examId: id, exam: z.string(), term: z.string(), year }))
    .describe('Those with any marks, latest first, each by one of its exams'),
  exams: z
    .array(paper.extend({ ...figures, highest: percent, stateTopper: percent }))
    .describe("The chosen sitting's, by subject"),
  gradeBands: gradeBands.describe("Those of the sitting's year"),
  pupils: z.array(
    z.object({
      id,
      name: z.string(),
      rollNo: z.string().nullable(),
      scores: z.array(score).describe('In the order of `exams`'),
      average: percent,
    }),
  ),
});
export type ClassResults = z.output<typeof classResults>;

const reportCard = z.object({
  studentId: id,
  name: z.string(),
  admissionNo: z.string().nullable(),
  rollNo: z.string().nullable(),
  dateOfBirth: day.nullable(),
  className: z.string(),
  results: z.array(paper.extend({ score })).describe('Published exams, oldest first'),
  total: z.object({ marks: z.number(), maxMarks: z.number(), percent }),
  span: z
    .object({ from: day, to: day })
    .nullable()
    .describe(
      "The days that the attendance covers. Null for a term that is not the pupil's, or has not begun",
    ),
  attendance: summary,
  months: z.array(summary.extend({ month: z.string() })).describe('Those with a day that counts'),
});
export type ReportCard = z.output<typeof reportCard>;

const reportCards = z.object({
  school: z.object({
    name: z.string(),
    address: z.string(),
    city: z.string(),
    yearStartMonth: z.number(),
    gradeBands,
  }),
  year,
  years: z.array(year).describe('Those that may be asked for, latest first'),
  terms: z.array(z.string()).describe("The year's terms that have published exams"),
  asOn: day.describe('Attendance is counted up to this day'),
  unpublished: z.number().describe('Exams left off for not being published; always 0 to a parent'),
  cards: z.array(reportCard),
});
export type ReportCards = z.output<typeof reportCards>;

const NOT_A_YEAR = t('must be a year, such as 2026');

const period = z.object({
  year: z.coerce
    .number(NOT_A_YEAR)
    .int(NOT_A_YEAR)
    .min(1999, NOT_A_YEAR)
    .max(2099, NOT_A_YEAR)
    .optional()
    .describe('The current academic year unless given'),
  term: line(100).optional().describe('Every term unless given'),
});
export type Period = z.output<typeof period>;

export const reportCardRoutes = {
  'GET /students/:id/performance': {
    summary:
      "A pupil's exams, latest first, beside the class and the city. Parents get only published ones",
    query: pageQuery,
    reply: pageOf(pupilResult),
  },
  'GET /classes/:id/results': {
    summary: "Every pupil's marks in one sitting, with averages and toppers",
    query: z.object({
      examId: id.optional().describe('Any exam of the sitting; the latest published unless given'),
    }),
    reply: classResults,
  },
  'GET /students/:id/report-card': {
    summary: "A pupil's report card",
    query: period,
    reply: reportCards,
  },
  'GET /classes/:id/report-cards': {
    summary: "A report card for each pupil in the class today, or on a past year's last day",
    query: period,
    reply: reportCards,
  },
} as const;
