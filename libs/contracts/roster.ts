import { z } from 'zod';
import { t } from '#domain/language';
import { summary } from './attendance.js';
import { day, grade, id, line, message, pageOf, pageQuery } from './fields.js';
import { rowNote } from './problem.js';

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
    .describe('Oldest first'),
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

/** What a column of a roster file can stand for. `phone` and `email` say not whose they are. */
export const ROSTER_FIELDS = [
  'admissionNo',
  'pen',
  'name',
  'firstName',
  'middleName',
  'lastName',
  'class',
  'section',
  'rollNo',
  'dateOfBirth',
  'admissionDate',
  'status',
  'leavingDate',
  'address',
  'address2',
  'address3',
  'city',
  'district',
  'state',
  'pinCode',
  'fatherName',
  'fatherPhone',
  'fatherEmail',
  'motherName',
  'motherPhone',
  'motherEmail',
  'guardianName',
  'guardianPhone',
  'guardianEmail',
  'guardian2Name',
  'guardian2Phone',
  'guardian2Email',
  'guardian3Name',
  'guardian3Phone',
  'guardian3Email',
  'guardian4Name',
  'guardian4Phone',
  'guardian4Email',
  'phone',
  'phone2',
  'phone3',
  'phone4',
  'email',
  'email2',
  'emergencyName',
  'emergencyPhone',
] as const;
export type RosterField = (typeof ROSTER_FIELDS)[number];

const rosterField = z.enum(ROSTER_FIELDS).nullable();

/** An import's `mapping`, which a form can only send as text. */
export function mappingTo<Field extends z.ZodType>(
  field: Field,
  example: string,
): z.ZodType<Record<string, z.output<Field>>, string> {
  return z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue(t('must be JSON, such as {{example}}', { example }));
        return z.NEVER;
      }
    })
    .pipe(z.record(z.string(), field))
    .describe(
      'JSON: a field, or null to leave it out, by column header. Other columns are recognised',
    );
}

const listedPupil = z.object({
  name: z.string(),
  admissionNo: z.string().nullable(),
  className: z.string(),
});
export type ListedPupil = z.output<typeof listedPupil>;

const pupilInFile = listedPupil.extend({ sheet: z.string().nullable(), row: z.number() });

const change = z.object({
  what: z.string().describe('Such as "Class" or "Email of Imran Joshi"'),
  from: z.string().nullable(),
  to: z.string(),
});
export type PupilChange = z.output<typeof change>;

const addressChange = z.object({
  guardian: z.string().nullable(),
  kind: z.enum(['email', 'phone']),
  from: z.string().nullable(),
  to: z.string(),
  pupils: z.array(listedPupil).describe('All whose alerts it affects, in the file or not'),
  endsAccess: z.boolean().describe('A parent who signs in with the old address loses access'),
});
export type AddressChange = z.output<typeof addressChange>;

const importPreview = z.object({
  columns: z.array(z.object({ header: z.string(), field: rosterField })),
  newClasses: z.array(z.string()),
  created: z.array(pupilInFile),
  changed: z.array(pupilInFile.extend({ changes: z.array(change) })),
  addressChanges: z.array(addressChange).describe('For pupils who are already on the roster'),
  missing: z.array(listedPupil).describe("In the file's classes but not in the file; they stay"),
  unreachable: z
    .array(pupilInFile)
    .describe('Pupils with no guardian whom mail, or SMS if it is on, reaches'),
  unreachableFamilies: z.number().describe('The same, counting siblings once'),
});
export type ImportPreview = z.output<typeof importPreview>;

export const importCounts = z.object({
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  warnings: z.array(rowNote),
});

const importResult = importCounts.extend({
  preview: importPreview.optional().describe('What was done, or with `dryRun` what would be'),
});
export type ImportResult = z.output<typeof importResult>;

export const rosterRoutes = {
  'POST /roster/imports': {
    summary: 'Import pupils and their guardians from a file, all or nothing',
    form: z.object({
      grade: grade.optional(),
      section: line(20).optional(),
      joinedOn: day.optional(),
      mapping: mappingTo(rosterField, '{"Child": "name"}').optional(),
      dryRun: z.stringbool(t('must be true or false')).default(false),
    }),
    reply: importResult,
  },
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
      left: z.stringbool(t('must be true or false')).default(false),
    }),
    reply: pageOf(student),
  },
  'GET /students/:id': { summary: 'One pupil, for staff or a guardian', reply: studentDetail },
  'POST /students/:id/withdraw': {
    summary: "End a pupil's enrolment; marks and issues are kept",
    body: z.object({ lastDay: day }),
    reply: message,
  },
} as const;
