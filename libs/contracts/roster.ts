import { z } from 'zod';
import { summary } from './attendance.js';
import { day, grade, id, line, message, pageOf, pageQuery } from './fields.js';
import { rowNote } from './problem.js';

const schoolClass = z.object({
  id,
  grade,
  section: z.string(),
  capacity: z.number().nullable(),
  studentCount: z.number().describe('Enrolled on the day asked for'),
  marked: z.number().describe('Pupils with a school mark that day; all of them means taken'),
  absent: z.number().describe('Pupils marked absent or on leave that day'),
});
export type ClassView = z.output<typeof schoolClass>;

export const guardian = z.object({
  name: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
});
export type Guardian = z.output<typeof guardian>;

export const pupil = z.object({
  id,
  name: z.string(),
  admissionNo: z.string().nullable(),
  rollNo: z.string().nullable(),
  dateOfBirth: z.string().nullable(),
  classId: id,
  grade,
  section: z.string(),
});

const student = pupil.extend({ guardians: z.array(guardian).describe('In calling order') });
export type StudentView = z.output<typeof student>;

const studentDetail = pupil.extend({
  school: z.object({
    id,
    name: z.string(),
    phone: z.string(),
    timeZone: z.string(),
    today: day,
    attendanceEnabled: z.boolean(),
  }),
  year: summary.describe('Attendance in the academic year so far'),
});
export type StudentDetail = z.output<typeof studentDetail>;

const importResult = z.object({
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  warnings: z.array(rowNote),
});
export type ImportResult = z.output<typeof importResult>;

export const rosterRoutes = {
  'POST /roster/imports': {
    summary: 'Import pupils and their guardians from a file, all or nothing',
    form: z.object({
      grade: grade.optional(),
      section: line(20).optional(),
      joinedOn: day.optional(),
      dryRun: z.stringbool('must be true or false').default(false),
    }),
    reply: importResult,
  },
  'GET /classes': {
    summary: "The classes that the caller may see, with one day's figures (today unless given)",
    query: pageQuery.extend({ date: day.optional() }),
    reply: pageOf(schoolClass),
  },
  'GET /students': {
    summary: 'Pupils who have not left, by class and roll number',
    query: pageQuery.extend({ classId: id.optional() }),
    reply: pageOf(student),
  },
  'GET /students/:id': { summary: 'One pupil, for staff or a guardian', reply: studentDetail },
  'POST /students/:id/withdraw': {
    summary: "End a pupil's enrolment; marks and issues are kept",
    body: z.object({ lastDay: day }),
    reply: message,
  },
} as const;
