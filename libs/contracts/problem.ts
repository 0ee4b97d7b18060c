import { z } from 'zod';
import { day, id, status } from './fields.js';

export const rowNote = z.object({
  row: z.number().nullable().describe('Counted as a spreadsheet does, from 1'),
  column: z.string().nullable(),
  message: z.string(),
});
export type RowNote = z.output<typeof rowNote>;

const question = rowNote.extend({
  key: z.string(),
  choices: z.array(z.object({ value: z.string(), label: z.string() })),
});
export type Question = z.output<typeof question>;

export const confirmed = z
  .boolean()
  .default(false)
  .describe('Yes to what a reply with the code `unconfirmed` asked');

/** Each code, with its HTTP status. */
export const PROBLEM_STATUSES = {
  'invalid-input': 400,
  'not-signed-in': 401,
  'invalid-credentials': 401,
  'birth-date-needed': 401,
  'password-needed': 401,
  'new-password-needed': 401,
  'email-not-confirmed': 403,
  'wrong-user-type': 403,
  suspended: 403,
  'incorrect-password': 403,
  'reauthentication-required': 403,
  'not-approved': 403,
  forbidden: 403,
  'today-only': 403,
  'attendance-disabled': 403,
  'not-found': 404,
  'email-taken': 409,
  'phone-taken': 409,
  locked: 409,
  'already-decided': 409,
  'changed-meanwhile': 409,
  duplicate: 409,
  'in-use': 409,
  barred: 409,
  unconfirmed: 409,
  'backups-off': 409,
  'still-aboard': 409,
  'too-large': 413,
  'student-not-found': 422,
  'not-enrolled': 422,
  'invalid-token': 422,
  'invalid-file': 422,
  'too-fast': 429,
  unavailable: 503,
  internal: 500,
};
export type ProblemCode = keyof typeof PROBLEM_STATUSES;

/** RFC 9457. */
export const problem = z.object({
  title: z.string(),
  status: z.number(),
  detail: z.string().describe('The text that a person sees'),
  code: z.enum(Object.keys(PROBLEM_STATUSES) as ProblemCode[]),
  errors: z
    .array(z.union([z.object({ field: z.string(), message: z.string() }), rowNote]))
    .optional(),
  columns: z
    .array(z.object({ header: z.string(), field: z.string().nullable() }))
    .optional()
    .describe('With `invalid-file`: each header and what it was taken for, for a `mapping`'),
  questions: z
    .array(question)
    .optional()
    .describe('With `invalid-file`: those of `errors` that a value in `answers` settles'),
  pupils: z
    .array(
      z.object({
        studentId: id,
        name: z.string(),
        status,
        disputed: z
          .boolean()
          .optional()
          .describe('The refused mark is in the history, and the office is asked to look'),
      }),
    )
    .optional()
    .describe('With `locked`: who already has another mark, and which'),
  exams: z
    .array(
      z.object({ id, subject: z.string(), className: z.string(), date: day, marked: z.boolean() }),
    )
    .optional()
    .describe('With `duplicate`: the exams that are there already'),
});
export type ProblemBody = z.output<typeof problem>;
