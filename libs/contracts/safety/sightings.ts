import { z } from 'zod';
import { t } from '#domain/language';
import { WHEREABOUTS } from '#domain/safety/whereabouts';
import { HANDED_TO, SIGHTING_KINDS, SOURCES } from '#domain/sightings';
import { clearable, day, deviceTime, id, instant, line, message, oneOf } from '../fields.js';
import { standing } from './whereabouts.js';
import { photoId } from '../school/custody.js';

const ownId = z.guid(t('must be a UUID')).toLowerCase();

export const report = z.object({
  note: clearable(line(500)),
  place: clearable(line(100)).describe('Where the child was last seen'),
  lastSeenAt: deviceTime.optional(),
});

const newSighting = z.object({
  id: ownId.describe('Made by the caller, so that sending it again changes nothing'),
  studentId: id,
  kind: z.enum(SIGHTING_KINDS, oneOf(SIGHTING_KINDS)),
  at: deviceTime.optional().describe('When it was observed. Now, unless given'),
  place: clearable(line(100)),
  to: z
    .union([z.enum(['alone', 'met']), id], t("must be a collector's id, or alone"))
    .optional()
    .describe("With `released`: a permitted collector's id, `alone`, or at home time `met`"),
  toName: line(200).optional().describe("On a run: that adult's name, as the phone's list had it"),
  runId: ownId.optional().describe('The run of a bus on which it was made. `boarded` needs one'),
  tripId: id.optional().describe('The trip on which it was made'),
  isReturn: z.boolean().optional().describe('With `tripId`: it is of the count on return'),
  byName: z
    .boolean()
    .optional()
    .describe(
      'A person gave this answer about this one child, so a `seen` or `released` may end a search. Unless given, true only if the whole batch is about one pupil',
    ),
  report: report
    .omit({ place: true })
    .optional()
    .describe('With `not-seen`: this is Report missing, from a device that had no signal'),
});

export const sighting = z.object({
  id,
  kind: z.enum(SIGHTING_KINDS),
  source: z.enum(SOURCES),
  at: instant,
  by: z.string(),
  place: z.string().nullable(),
  rollCall: z.string().nullable(),
  handedTo: z.enum(HANDED_TO).nullable(),
  toName: z.string().nullable(),
  runId: id.nullable(),
  bus: z.string().nullable(),
  direction: z.enum(['to-school', 'home']).nullable(),
  tripId: id.nullable(),
  trip: z.string().nullable(),
  text: z.string().describe('All of it as a sentence'),
  voided: z.object({ by: z.string(), at: instant, reason: z.string() }).nullable(),
});
export type SightingView = z.output<typeof sighting>;

const whereabouts = z.object({
  state: z
    .enum([...WHEREABOUTS, 'checking'])
    .describe('A guardian reads `checking` during a hold, and while staff disagree'),
  standing: z
    .enum([...standing.options, 'checking'])
    .describe("The state, read together with the marks and the class's hours"),
  checking: z.string().nullable().describe('With the standing `checking`: why, as a sentence'),
  since: instant.nullable(),
  date: day,
  hasRollCalls: z.boolean().describe("The pupil's class has roll calls besides the register"),
  markedInAt: instant.nullable().describe('When the register first had the child in school'),
  items: z.array(sighting).describe("Today's sightings, oldest first"),
});
export type WhereaboutsView = z.output<typeof whereabouts>;

const directory = z.object({
  date: day,
  school: z.object({ name: z.string(), phone: z.string(), timeZone: z.string() }),
  classes: z.array(
    z.object({
      id,
      name: z.string(),
      pupils: z.array(
        z.object({
          id,
          name: z.string(),
          photoId,
          rollNo: z.string().optional().describe('Only where two of the class share a name'),
          card: z.string().optional().describe("What the QR code on the pupil's card holds"),
        }),
      ),
    }),
  ),
});
export type Directory = z.output<typeof directory>;

export const sightingRoutes = {
  'GET /pupil-directory': {
    summary: "Today's pupils by class, for any member of staff who has to report one missing",
    reply: directory,
  },
  'POST /sightings': {
    summary:
      'Record who boarded, tapped a card, or was seen, not seen or released, all or nothing. It changes no mark',
    status: 201,
    body: z
      .object({
        sentAt: deviceTime
          .optional()
          .describe("The device's clock now, to correct its other times"),
        roll: z
          .object({ classId: id, rollCallId: id, at: deviceTime.optional() })
          .optional()
          .describe('The roll call that these sightings make up'),
        sightings: z.array(newSighting, t('must be a list of sightings')).max(500),
      })
      .refine(({ roll, sightings }) => roll !== undefined || sightings.length > 0, {
        path: ['sightings'],
        error: t('must not be empty'),
      }),
    reply: z.object({ saved: z.number(), unchanged: z.number() }),
  },
  'POST /sightings/:id/void': {
    summary: 'Say that a sighting was wrong. It ends no search, and reopens one that it had ended',
    body: z.object({ reason: line(300) }),
    reply: message,
  },
  'GET /students/:id/whereabouts': {
    summary: "Where a pupil is, with today's sightings",
    reply: whereabouts,
  },
} as const;
