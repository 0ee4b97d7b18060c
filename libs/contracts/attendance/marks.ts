import { z } from 'zod';
import { t } from '#domain/language';
import {
  day,
  deviceTime,
  id,
  instant,
  line,
  pageOf,
  pageQuery,
  parentStatus,
  side,
  status,
  statusInput,
  summary,
} from '../fields.js';
import { leaveNote } from './leave.js';
import { week } from '../school/settings.js';

const note = leaveNote.omit({ by: true, declineReason: true, cancelled: true, canCancel: true });

const registerRow = z.object({
  studentId: id,
  name: z.string(),
  rollNo: z.string().nullable(),
  schoolStatus: status.nullable(),
  parentStatus: parentStatus.nullable(),
  mismatch: z.boolean(),
  missing: z.boolean().describe('The child is not accounted for'),
  leaveNote: note.nullable(),
  comingNotes: z
    .array(note)
    .optional()
    .describe('Notes that start within two weeks, for a list that is kept offline'),
  locked: z
    .boolean()
    .describe(
      "Whether the school's mark is locked. Leave from a note is not, until the register is saved",
    ),
  checking: z.boolean().describe('Staff disagree, and the office has been asked to look'),
  trip: z
    .string()
    .nullish()
    .describe('A trip of that day for which she is listed, and not counted'),
  approach: z
    .object({
      kind: z.enum(['gate', 'bus', 'on-the-way']),
      time: z.string().nullable().describe("The school's `HH:mm` at which the pupil came"),
      bus: z.string().nullable(),
    })
    .optional()
    .describe('If the pupil came through the gate or by bus that day, or her bus is on its way'),
});
export type RegisterRow = z.output<typeof registerRow>;

const register = z.object({
  items: z.array(registerRow),
  closure: z.string().nullable().describe('The name of a closure on that day'),
  workingDay: z.boolean(),
  week: week
    .extend({ days: z.array(z.number()) })
    .optional()
    .describe("Of the class's shift, for the days that a phone has no signal"),
  canCorrect: z.boolean(),
});
export type Register = z.output<typeof register>;

const attendance = z.object({
  items: z.array(
    z.object({ date: day, schoolStatus: status.nullable(), parentStatus: parentStatus.nullable() }),
  ),
  summary,
  unmarked: z
    .number()
    .describe('Working days up to today with no school mark, which the summary leaves out'),
  unmarkedDays: z.array(day).describe('Which days those are'),
  closures: z.array(z.object({ name: z.string(), from: day, to: day })),
});
export type Attendance = z.output<typeof attendance>;

const markEntry = z.object({
  side,
  action: z
    .enum(['marked', 'unlocked', 'withdrawn', 'lifted', 'disputed'])
    .describe(
      "A cancelled note's marks are withdrawn, planned leave is lifted, and a disputed entry is a refused absence that changed no mark",
    ),
  from: status.nullable().describe('Null for the first mark'),
  to: status,
  by: z.string().nullable(),
  at: instant,
  reason: z.string().nullable(),
});
export type MarkEntry = z.output<typeof markEntry>;

const pupilDay = z.object({
  date: day,
  schoolStatus: status.nullable(),
  parentStatus: parentStatus.nullable(),
  mismatch: z.boolean(),
  locked: z.boolean().describe("Whether the caller's side is locked"),
  missing: z.boolean().describe('The child is not accounted for'),
  checking: z
    .boolean()
    .describe(
      "Staff disagree, and the office has been asked to look. A parent gets no school's mark meanwhile",
    ),
  held: z
    .boolean()
    .describe(
      "For a parent: much of the class was marked absent at once, or staff are looking. They get no school's mark meanwhile",
    ),
  looking: z
    .boolean()
    .describe('With `held`: the child was not at a roll call, and staff are looking'),
  planned: z
    .boolean()
    .describe("The school's mark is leave from a note, which no register has confirmed"),
  enrolled: z.boolean(),
  closure: z.string().nullable(),
  issueId: id.nullable(),
  canMark: z.array(status).describe('What the caller may save now'),
  canCorrect: z.array(status).describe('What the caller may correct their mark to'),
  history: z.array(markEntry).describe('Both sides, oldest first'),
});
export type PupilDay = z.output<typeof pupilDay>;

const dispute = z.object({
  studentId: id,
  name: z.string(),
  className: z.string(),
  date: day,
  saved: status,
  savedBy: z.string().nullable(),
  doubted: status.describe('The mark that was refused'),
  doubtedBy: z.string().nullable(),
  missing: z.boolean().describe('The child is not accounted for'),
  dueAt: instant.nullable().describe("When it becomes the school's mark. Null for a past day"),
});
export type Dispute = z.output<typeof dispute>;

const endsSearch = z
  .boolean()
  .optional()
  .describe(
    'This missing child has been seen. Without it, a mark that would end a search gets 409',
  );

const seenByName = z
  .boolean()
  .optional()
  .describe(
    'Staff: this missing child has been seen. No mark alone ends a search that goes beyond the marks',
  );

const marks = z
  .array(z.object({ studentId: id, status: statusInput, endsSearch }), t('must be a list of marks'))
  .min(1, t('must hold at least one mark'))
  .max(500, t('must hold at most 500 marks'))
  .superRefine((list, context) => {
    const seen = new Set<string>();
    list.forEach(({ studentId }, index) => {
      if (seen.has(studentId)) {
        context.addIssue({
          code: 'custom',
          path: [index, 'studentId'],
          message: t('is listed twice'),
        });
      }
      seen.add(studentId);
    });
  });

export const markRoutes = {
  'GET /classes/:id/registers/:date': {
    summary: 'Who was enrolled on that day, with both marks',
    reply: register,
  },
  'PUT /classes/:id/registers/:date': {
    summary: "Save the school's marks, all or nothing; saved marks lock",
    body: z.object({
      marks,
      takenOnTheDay: z
        .boolean()
        .optional()
        .describe(
          "Taken on its date, perhaps with no signal. If it arrives on a later day, absentees' guardians get a dated notice",
        ),
      takenAt: deviceTime.optional().describe('When it was taken, if it waited on a phone'),
      sentAt: deviceTime.optional().describe("The phone's clock now, to correct `takenAt`"),
    }),
    reply: z.object({ saved: z.number(), unchanged: z.number() }),
  },
  'GET /mark-disputes': {
    summary:
      'Pupils marked as at school whom a colleague did not see. A correction, to either status, answers one',
    query: pageQuery,
    reply: pageOf(dispute),
  },
  'GET /students/:id/attendance': {
    summary: "A pupil's marks and percentage; the academic year so far unless a range is given",
    query: z
      .object({ from: day.optional(), to: day.optional() })
      .refine(({ from, to }) => !from || !to || from <= to, {
        path: ['to'],
        error: t('must not be before from'),
      }),
    reply: attendance,
  },
  'GET /students/:id/attendance/:date': {
    summary: 'One pupil and day: marks, history and what the caller may do',
    reply: pupilDay,
  },
  'PUT /students/:id/attendance/:date': {
    summary: "Save the caller's side's mark; it locks",
    body: z.object({ status: statusInput, endsSearch: seenByName }),
    reply: pupilDay,
  },
  'POST /students/:id/attendance/:date/corrections': {
    summary: 'Change a locked mark, with a reason',
    status: 201,
    body: z.object({ status: statusInput, reason: line(300), endsSearch: seenByName }),
    reply: pupilDay,
  },
} as const;
