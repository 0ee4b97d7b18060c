import { z } from 'zod';
import { t } from '#domain/language';
import { day, id, line, message, pageOf, pageQuery } from './fields.js';

const leaveNote = z.object({
  id,
  from: day,
  to: day,
  reason: z.string(),
  by: z.string().nullable(),
  accepted: z.boolean(),
  cancelled: z.boolean(),
  canCancel: z.boolean(),
});
export type LeaveNoteView = z.output<typeof leaveNote>;

export const leaveRoutes = {
  'GET /students/:id/leave-notes': {
    summary: "A pupil's leave notes, latest first",
    query: pageQuery,
    reply: pageOf(leaveNote),
  },
  'POST /students/:id/leave-notes': {
    summary:
      'A parent\'s note for today or later, up to 90 days. It stands as their "absent" on each day that has no mark of its own',
    status: 201,
    body: z
      .object({ from: day, to: day, reason: line(200) })
      .refine(({ from, to }) => from <= to, { path: ['to'], error: t('must not be before from') }),
    reply: z.object({ id }),
  },
  'DELETE /leave-notes/:id': { summary: 'Cancel a note from today on', reply: message },
  'POST /leave-notes/:id/accept': {
    summary:
      'Mark the pupil on leave for its working days that the school has not marked otherwise',
    reply: message,
  },
} as const;
