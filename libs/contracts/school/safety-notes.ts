import { z } from 'zod';
import { WAYS_HOME } from '#domain/school/custody';
import { clearable, id, message, oneOf, paragraphs } from '../fields.js';
import { collector } from './collectors.js';
import { photoId } from './custody.js';

const wayHome = z.enum(WAYS_HOME, oneOf(WAYS_HOME));

const safety = z.object({
  photoId,
  wayHome: wayHome.nullable(),
  medicalNote: z.string().nullable(),
  custodyNote: z.string().nullable(),
  isUnread: z.boolean().describe('The office has yet to read the custody note'),
});
export type Safety = z.output<typeof safety>;

const aboutPupil = z.object({ studentId: id, pupil: z.string(), className: z.string() });

const waiting = z.object({
  notes: z.array(aboutPupil.extend({ note: z.string() })).describe('The first 20 that are unread'),
  unreadNotes: z.number(),
  collectors: z
    .array(aboutPupil.extend({ collector }))
    .describe('The 20 that have waited longest, after any that a bar has since put in doubt'),
  waitingCollectors: z.number(),
});
export type CustodyWaiting = z.output<typeof waiting>;

export const safetyNoteRoutes = {
  'GET /students/:id/safety': { summary: "A pupil's photo, notes and way home", reply: safety },
  'PATCH /students/:id/safety': {
    summary: "Change a pupil's notes or way home; what is left out is kept",
    body: z.strictObject({
      medicalNote: clearable(paragraphs),
      custodyNote: clearable(paragraphs),
      wayHome: clearable(wayHome),
    }),
    reply: message,
  },
  'POST /students/:id/custody-note/read': {
    summary: 'Say that the office has read the custody note',
    body: z.object({ note: z.string().describe('The text that was read') }),
    reply: message,
  },
  'PUT /classes/:id/way-home': {
    summary: "Set the way home of a class's pupils",
    body: z.object({
      wayHome,
      replace: z.boolean().default(false).describe('Also for pupils who already have one'),
    }),
    reply: z.object({
      set: z.number(),
      passedOver: z
        .array(z.string())
        .describe('Pupils with a bar or a custody note, whom only their own page sends home alone'),
    }),
  },
  'GET /custody/waiting': {
    summary: 'The custody notes and collectors that the office has yet to look at',
    reply: waiting,
  },
} as const;
