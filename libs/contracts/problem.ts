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

const PROBLEM_CODES = [
  'invalid-input',
  'not-signed-in',
  'invalid-credentials',
  'email-not-confirmed',
  'wrong-user-type',
  'suspended',
  'incorrect-password',
  'reauthentication-required',
  'not-approved',
  'forbidden',
  'today-only',
  'attendance-disabled',
  'not-found',
  'email-taken',
  'phone-taken',
  'locked',
  'already-decided',
  'changed-meanwhile',
  'duplicate',
  'in-use',
  'unconfirmed',
  'backups-off',
  'too-large',
  'student-not-found',
  'not-enrolled',
  'invalid-token',
  'invalid-file',
  'too-fast',
  'unavailable',
  'internal',
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

/** RFC 9457. */
export const problem = z.object({
  title: z.string(),
  status: z.number(),
  detail: z.string().describe('The text that a person sees'),
  code: z.enum(PROBLEM_CODES),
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
