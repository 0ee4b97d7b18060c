import { z } from 'zod';
import { day, flag, grade, id, message, pageOf, pageQuery, summary } from '../fields.js';
import { fileFormat, spreadsheet } from '../files.js';
import { confirmed } from '../problem.js';

const schoolClass = z.object({
  id,
  grade,
  section: z.string(),
  capacity: z.number().nullable(),
  studentCount: z.number().describe('Enrolled on the day asked for'),
  expected: z.boolean().describe('A working day, and not closed, so a register is expected'),
  teachers: z.array(z.string()).describe("Names, with that day's substitutes"),
  marked: z.number().describe('Pupils with a school mark that day; all of them means taken'),
  absent: z.number().describe('Pupils marked absent or on leave that day'),
});
export type ClassView = z.output<typeof schoolClass>;

export const guardian = z.object({
  name: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
});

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

/** A pupil as a line of a list names them. */
export const namedPupil = z.object({
  studentId: id,
  name: z.string(),
  rollNo: z.string().nullable(),
  admissionNo: z.string().nullable(),
});

const student = pupil.extend({
  guardians: z.array(guardian).describe('In calling order'),
  lastDay: day.nullable().describe('Set once the pupil is withdrawn'),
});
export type StudentView = z.output<typeof student>;

const studentDetail = pupil.extend({
  pen: z.string().nullable(),
  address: z.string().nullable(),
  enrolments: z
    .array(
      z.object({ classId: id, grade, section: z.string(), firstDay: day, lastDay: day.nullable() }),
    )
    .describe('Oldest first, each under the name that its class had then'),
  ridesBus: z.boolean().describe('`GET /students/:id/bus` says which'),
  promotion: z
    .object({
      from: day,
      to: z.object({ grade, section: z.string() }).nullable().describe('Null for a leaver'),
    })
    .nullable()
    .describe('For staff: what the promotion that is booked will do'),
  school: z.object({
    id,
    name: z.string(),
    phone: z.string(),
    timeZone: z.string(),
    today: day,
    attendanceEnabled: z.boolean(),
    attendanceThreshold: z.number(),
  }),
  year: summary.describe('Attendance in the academic year so far'),
});
export type StudentDetail = z.output<typeof studentDetail>;

export const rosterRoutes = {
  'GET /classes': {
    summary: "The classes that the caller may see, with one day's figures (today unless given)",
    query: pageQuery.extend({ date: day.optional() }),
    reply: pageOf(schoolClass),
  },
  'GET /students': {
    summary:
      'Pupils by class and roll number: those who have not left, or with `left` those who have',
    query: pageQuery.extend({
      classId: id.optional(),
      left: flag.default(false),
    }),
    reply: pageOf(student),
  },
  'GET /students/:id': { summary: 'One pupil, for staff or a guardian', reply: studentDetail },
  'POST /students/:id/withdraw': {
    summary: "End a pupil's enrolment; marks and issues are kept",
    body: z.object({ lastDay: day, confirmed }),
    reply: message,
  },
  'GET /roster/export': {
    summary: 'The pupils who have not left, with their guardians, as a file that imports again',
    query: z.object({ format: fileFormat, classId: id.optional() }),
    ...spreadsheet,
  },
} as const;
