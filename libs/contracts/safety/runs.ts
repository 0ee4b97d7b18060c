import { z } from 'zod';
import { t } from '#domain/language';
import { AWAY, MAX_DELAY_MINUTES } from '#domain/safety/run';
import { DIRECTIONS } from '#domain/school/buses';
import { day, deviceTime, id, instant, message, oneOf } from '../fields.js';
import { custody } from '../school/custody.js';
import { sighting } from './sightings.js';

const direction = z.enum(DIRECTIONS, oneOf(DIRECTIONS));
const ownId = z.guid(t('must be a UUID')).toLowerCase();
const whichShift = id.nullish().describe('The shift that it serves. Unless given, the nearest');
const timed = z.object({
  at: deviceTime.optional().describe('When it was done. Now, unless given'),
  sentAt: deviceTime.optional().describe("The device's clock now, to correct `at`"),
});

export const run = z.object({
  id,
  direction,
  shiftId: id.nullable(),
  startedAt: instant,
  by: z.string().describe('Who started it, or last took it over'),
  dueAt: instant.describe('After this it is overdue'),
  triedAt: instant.nullable().describe('When an end was refused, while that still stands'),
  endedAt: instant.nullable(),
  endedBy: z.string().nullable(),
});
export type RunView = z.output<typeof run>;

const delay = z.object({
  id,
  direction,
  shiftId: id.nullable(),
  at: instant,
  minutes: z.number(),
  by: z.string(),
});

const passenger = z.object({
  studentId: id,
  name: z.string(),
  className: z.string(),
  shiftId: id.nullable(),
  rides: z
    .array(z.object({ direction, stopId: id.nullable() }))
    .describe('Empty for a child who was added on the spot'),
  away: z.enum(AWAY).nullable().describe('Why the pupil is not expected today'),
  leave: z
    .array(z.object({ from: day, to: day }))
    .describe('Leave of today and the next two weeks, for a list that is kept offline'),
  isSought: z.boolean().describe('A search is on. Only a `seen` or `released` by name ends it'),
  sightings: z
    .array(
      sighting
        .pick({ id: true, kind: true, at: true, handedTo: true, toName: true })
        .extend({ runId: id.nullable(), byName: z.boolean() }),
    )
    .describe("Today's, oldest first, without those that are voided"),
  card: z.string().nullable().describe('What her QR card holds'),
  custody,
});
export type PassengerView = z.output<typeof passenger>;

const busList = z.object({
  id,
  name: z.string(),
  usualMinutes: z.number(),
  stops: z.array(z.object({ id, name: z.string() })).describe("In the morning's order"),
  shifts: z
    .array(
      z.object({
        id: id.nullable(),
        name: z.string(),
        bell: z.string(),
        endTime: z.string().nullable(),
      }),
    )
    .describe('Those of its riders. Where the school has set up none, one with no id or name'),
  runs: z.array(run).describe("Today's, oldest first"),
  delays: z.array(delay).describe("Today's, oldest first"),
  pupils: z.array(passenger).describe("Its riders, and anyone else ticked on today's runs"),
});
export type BusList = z.output<typeof busList>;

const minutes = t('must be a whole number from 1 to 60');

export const runRoutes = {
  'GET /bus-lists': {
    summary: "All that a phone needs for today's runs, of the buses whose crew the caller is in",
    query: z.object({ busId: id.optional().describe('This bus alone. The office may name any') }),
    reply: z.object({
      date: day,
      school: z.object({ name: z.string(), phone: z.string(), timeZone: z.string() }),
      items: z.array(busList),
    }),
  },
  'POST /buses/:id/runs': {
    summary: 'Start a run, or take over the one that was under way at that time',
    status: 201,
    body: timed.extend({
      id: ownId.optional().describe('Made by the caller, so that sending it again changes nothing'),
      direction,
      shiftId: whichShift,
    }),
    reply: z.object({
      id: id.describe('The `runId` for its sightings. On a take-over, not yours'),
    }),
  },
  'POST /buses/:id/delays': {
    summary: 'Say that the bus is late. Its families are told, and an absent rider alarms nobody',
    status: 201,
    body: timed.extend({
      id: ownId.optional().describe('Made by the caller, so that sending it again changes nothing'),
      minutes: z.int(minutes).min(1, minutes).max(MAX_DELAY_MINUTES, minutes),
      direction: direction.optional().describe('Unless given, that of the open or nearest run'),
      shiftId: whichShift,
    }),
    reply: z.object({ id, until: instant }),
  },
  'POST /runs/:id/end': {
    summary: 'End a run. While anyone is aboard it answers 409, and counts as an attempt',
    body: timed.extend({
      emptyChecked: z.literal(true, t('must be true: walk to the back of the bus first')),
    }),
    reply: message,
  },
  'POST /runs/:id/attempts': {
    summary: 'Hand in an end that the phone refused with no signal. It never ends the run',
    status: 201,
    body: timed,
    reply: message,
  },
  'POST /runs/:id/resume': {
    summary: 'Take back an attempt to end the run, since the bus is still on its way',
    body: timed,
    reply: message,
  },
} as const;
