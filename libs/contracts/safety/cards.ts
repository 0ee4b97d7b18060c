import { z } from 'zod';
import { t } from '#domain/language';
import { CARD_CODE } from '#domain/safety/card';
import { id, message } from '../fields.js';

const holder = z.object({ studentId: id, name: z.string(), className: z.string() });

const cardSheet = z.object({
  school: z.object({ name: z.string(), phone: z.string() }),
  items: z.array(holder.extend({ rollNo: z.string().nullable(), card: z.string() })),
});
export type CardSheet = z.output<typeof cardSheet>;

export const cardRoutes = {
  'POST /cards': {
    summary:
      "Cards to print, for today's pupils of the school or of one of these. A pupil who has a card keeps it",
    body: z.object({ classId: id.optional(), busId: id.optional(), studentId: id.optional() }),
    reply: cardSheet,
  },
  'POST /students/:id/card': {
    summary: "Replace a pupil's card. The old one stops working",
    status: 201,
    reply: message,
  },
  'GET /cards/holder': {
    summary:
      "Whose card this is, for a reader's program. 404 if it has been replaced, or the pupil has left",
    query: z.object({
      code: z
        .string(t('is not the code of a card'))
        .trim()
        .toUpperCase()
        .regex(CARD_CODE, t('is not the code of a card')),
    }),
    reply: holder,
  },
  'GET /gate/scanning': {
    summary: 'What a device that scans cards must know beside the directory',
    reply: z.object({
      cardsVersion: z
        .string()
        .nullable()
        .describe('When it changes, read the directory again. Null with no cards'),
      missing: z.array(z.object({ studentId: id })).describe('Those who are being searched for'),
    }),
  },
} as const;
