import { z } from 'zod';
import { t } from '#domain/language';
import { day, id, line, message, pageOf, pageQuery } from '../fields.js';

export const leaveNote = z.object({
  id,
  from: day,
  to: day,
  reason: z.string(),
  by: z.string().nullable(),
  accepted: z.boolean(),
  declined: z.boolean(),
  declineReason: z.string().nullable(),
  cancelled: z.boolean(),
  canCancel: z.boolean(),
});
export type LeaveNoteView = z.output<typeof leaveNote>;

const schoolNote = leaveNote.extend({ studentId: id, name: z.string(), className: z.string() });
export type SchoolNote = z.output<typeof schoolNote>;

export const leaveRoutes = {
  'GET /leave-notes': {
    summary: "The leave notes of the caller's classes",
    query: pageQuery.extend({
      show: z
        .enum(['waiting', 'answered', 'earlier'])
        .default('waiting')
        .describe(
          'Not answered, up to a week after their last day; answered and not over; the rest',
        ),
    }),
    reply: pageOf(schoolNote),
  },
  'GET /students/:id/leave-notes': {
    summary: "A pupil's leave notes, latest first",
    query: pageQuery,
    reply: pageOf(leaveNote),
  },
  'POST /students/:id/leave-notes': {
    summary:
      'A parent\'s note for today or later, up to 90 days. It stands as their "absent" on each day, in place of their own mark for today',
    status: 201,
    body: z
      .object({ from: day, to: day, reason: line(200) })
      .refine(({ from, to }) => from <= to, { path: ['to'], error: t('must not be before from') }),
    reply: z.object({
      id,
      missingIssueId: id
        .nullable()
        .describe('The child is missing today, which only a reply to this issue ends'),
    }),
  },
  'DELETE /leave-notes/:id': { summary: 'Cancel a note from today on', reply: message },
  'POST /leave-notes/:id/accept': {
    summary:
      'Mark the pupil on leave for its working days that the school has not marked otherwise',
    reply: message,
  },
  'POST /leave-notes/:id/decline': {
    summary: 'Grant no leave. The note still stands as the family\'s "absent"',
    body: z.object({ reason: line(200).optional() }).default({}),
    reply: message,
  },
} as const;
