import { z } from 'zod';
import { CLOSING_STANDINGS } from '#domain/closing-standings';
import { t } from '#domain/language';
import { clearable, day, id, instant, line } from '../fields.js';
import { photoId } from '../school/custody.js';

const standing = z.enum(CLOSING_STANDINGS);
const named = { studentId: id, name: z.string(), className: z.string() };
const count = z.int(t('must be a number')).min(0);

const figures = z.object({
  handedOver: z.number(),
  total: z.number().describe('Those who came to school, and those of whom nothing is known'),
  counts: z.partialRecord(standing, z.number()),
});
export type ClosingFigures = z.output<typeof figures>;

const shiftDay = z.object({ date: day, shiftId: id, name: z.string(), endsAt: instant });

const openPupil = z.object({
  ...named,
  photoId,
  standing,
  bus: z.object({ id, name: z.string() }).nullable(),
  lastSighting: z.object({ at: instant, text: z.string() }).nullable(),
  missingAt: instant.nullable().describe('When a search will start, if nothing is recorded'),
  issueId: id.nullable(),
});
export type OpenPupil = z.output<typeof openPupil>;

const signature = figures.extend({
  by: z.string(),
  at: instant,
  note: z.string().nullable(),
  pupils: z.array(z.object({ ...named, standing })).describe('Not handed over, when it was signed'),
  later: z
    .array(z.object({ ...named, at: instant, arrivedAt: instant, text: z.string() }))
    .describe('What has arrived since, oldest first, but for the handovers in `laterAtStops`'),
  laterAtStops: z.number().describe('Riders who were signed for as on a bus, and have got off'),
});

const closing = shiftDay.extend({
  ...figures.shape,
  pupils: z.array(openPupil).describe('Not handed over, but for the classes in `rollsNotTaken`'),
  rollsNotTaken: z.array(
    z.object({ classId: id, className: z.string(), rollCallId: id, pupils: z.number() }),
  ),
  cannotSign: z.enum(['missing', 'too-early']).nullable(),
  signature: signature.nullable(),
});
export type Closing = z.output<typeof closing>;

export const closingRoutes = {
  'GET /closings': {
    summary:
      "The shifts to close: today's from their home time, and the last school day's if unsigned",
    reply: z.object({
      today: day,
      items: z.array(shiftDay.extend({ ...figures.shape, isSigned: z.boolean() })),
    }),
  },
  'GET /closing': {
    summary: "One shift's day: who has been handed over, who has not, and its signature",
    query: z.object({
      date: day.optional().describe('Today, unless given'),
      shiftId: id.optional().describe('Unless given, the last shift that has reached home time'),
    }),
    reply: z.object({
      today: day,
      timeZone: z.string(),
      school: z.string(),
      hasHomeTime: z.boolean().describe('The school has, or once had, a home-time roll'),
      shifts: z.array(shiftDay),
      closing: closing.nullable().describe('Null on a day with no home-time roll'),
    }),
  },
  'POST /closing/signatures': {
    summary: "Sign a shift's day, once. It is refused while one of its pupils is missing",
    status: 201,
    body: z.object({
      date: day,
      shiftId: id,
      note: clearable(line(500)),
      notHandedOver: count
        .optional()
        .describe('As the signer read it. If there are now more, the day is not signed'),
    }),
    reply: closing,
  },
} as const;
