import { z } from 'zod';
import { t } from '#domain/language';
import { CONSENTS, TRIP_STANDINGS, TRIP_STATES } from '#domain/safety/trip';
import { MOST_ON_TRIP } from '#domain/trips';
import { WHEREABOUTS } from '#domain/safety/whereabouts';
import {
  clearable,
  day,
  id,
  instant,
  line,
  message,
  oneOf,
  pageOf,
  pageQuery,
  paragraphs,
  timeOfDay,
} from '../fields.js';
import { custody } from '../school/custody.js';

const pupilIds = z.array(id, t('must be a list of pupils')).max(MOST_ON_TRIP);
const yesOrNo = z.enum(['yes', 'no'], oneOf(['yes', 'no']));

const plan = {
  name: line(100),
  details: clearable(paragraphs).describe('For the families: where, what to bring, what it costs'),
  date: day,
  leavesAt: timeOfDay,
  returnsAt: timeOfDay.describe('On the same day'),
  leaderId: id.describe('A teacher, the office or the head'),
};

const outline = { id, name: z.string(), date: day, leavesAt: z.string(), returnsAt: z.string() };

const trip = z.object({
  ...outline,
  state: z.enum(TRIP_STATES),
  leader: z.object({ id, name: z.string(), phone: z.string().nullable() }).nullable(),
  needsLeader: z
    .boolean()
    .describe('Its leader has left, or may no longer lead it. False for anyone but the office'),
  isAtHand: z
    .boolean()
    .describe("It is near or under way, so its leader reads the guardians' numbers and photos"),
  pupils: z.number(),
  consents: z.record(z.enum(CONSENTS), z.number()),
  standings: z.record(z.enum(TRIP_STANDINGS), z.number()),
});
export type TripView = z.output<typeof trip>;

const tripRow = z.object({
  studentId: id,
  name: z.string(),
  className: z.string(),
  consent: z.enum(CONSENTS),
  answers: z.array(
    z.object({
      by: z.string().nullable().describe('The guardian, or whoever recorded the paper'),
      agrees: z.boolean(),
      isOnPaper: z.boolean(),
    }),
  ),
  standing: z.enum(TRIP_STANDINGS),
  whereabouts: z.enum(WHEREABOUTS),
  isAway: z.boolean().describe('The register or the family has her absent or on leave that day'),
  handedTo: z.string().nullable().describe('The adult who took her, if one was named'),
  search: z
    .object({ issueId: id, heldUntil: instant.nullable().describe('When the family will be told') })
    .nullable(),
  custody: custody.describe('For the leader it names adults only while the trip is at hand'),
  guardians: z
    .array(z.object({ name: z.string().nullable(), phone: z.string() }))
    .describe('In calling order. For the leader, only while the trip is at hand'),
});
export type TripRow = z.output<typeof tripRow>;

const tripDetail = trip.extend({
  details: z.string().nullable(),
  noticeId: id.nullable().describe('The notice that asks for consent, unless it was taken back'),
  items: z.array(tripRow),
  counts: z
    .array(
      z.object({
        at: instant,
        by: z.string(),
        isReturn: z.boolean(),
        seen: z.number(),
        notSeen: z.number(),
        released: z.number(),
      }),
    )
    .describe('Oldest first'),
  may: z.object({ change: z.boolean(), cancel: z.boolean() }),
});
export type TripDetail = z.output<typeof tripDetail>;

const familyTrip = z.object({
  ...outline,
  studentId: id,
  leader: z.string().nullable(),
  noticeId: id.nullable().describe('For `POST /notices/:id/answer`'),
  answer: yesOrNo.nullable().describe("The reader's own"),
  isAnswered: z.boolean().describe('By the reader, by another guardian or on paper'),
});
export type FamilyTrip = z.output<typeof familyTrip>;

export const tripRoutes = {
  'POST /trips': {
    summary: 'Plan a trip of one day, and ask its families for consent',
    status: 201,
    body: z.strictObject({
      ...plan,
      studentIds: pupilIds.min(1, t('must name at least one pupil')),
      asksConsent: z.boolean().default(true).describe('False sends the families nothing'),
    }),
    reply: z.object({ id, noticeId: id.nullable() }),
  },
  'GET /trips': {
    summary:
      "Today's, coming and unfinished trips, soonest first; or past ones, latest first. A teacher's are those that she leads",
    query: pageQuery.extend({
      when: z.enum(['current', 'past'], oneOf(['current', 'past'])).default('current'),
    }),
    reply: pageOf(trip),
  },
  'GET /trips/:id': {
    summary: 'A trip, its pupils and its counts. `POST /sightings` with `tripId` takes a count',
    reply: tripDetail,
  },
  'PATCH /trips/:id': {
    summary: 'Change a trip. Families hear of new times, and are asked afresh about a new day',
    body: z
      .strictObject({
        ...plan,
        add: pupilIds,
        remove: pupilIds,
        askAgain: z.boolean().describe('Ask for consent afresh. The answers so far stop counting'),
      })
      .partial(),
    reply: message,
  },
  'POST /trips/:id/cancel': {
    summary: 'Cancel a trip that has not left. Families who were asked about it are told',
    reply: message,
  },
  'PUT /trips/:id/consents': {
    summary: 'Record consent forms that came on paper. Null takes the record back',
    body: z.strictObject({
      studentIds: pupilIds.min(1, t('must name at least one pupil')),
      answer: yesOrNo.nullable(),
    }),
    reply: message,
  },
  'GET /family-trips': {
    summary: "Today's and coming trips of the caller's children, one entry for each child",
    reply: z.object({ items: z.array(familyTrip) }),
  },
} as const;
