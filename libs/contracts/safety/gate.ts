import { z } from 'zod';
import { t } from '#domain/language';
import { AWAY_FROM_GATE, type Ground, WORD_OF } from '#domain/safety/verdict';
import { HANDED_TO } from '#domain/sightings';
import { day, id, instant, line, message } from '../fields.js';
import { custody, custodyAdult } from '../school/custody.js';

const named = { studentId: id, name: z.string(), className: z.string() };

const gateDay = z.object({
  today: day,
  timeZone: z.string(),
  schoolPhone: z.string(),
  usesGate: z.boolean(),
  hasGuard: z.boolean(),
  expected: z
    .array(z.object({ ...named, time: z.string(), collectorName: z.string().nullable() }))
    .describe("Today's passes that are good, without code or reason"),
  stops: z.array(
    z.object({ id, ...named, at: instant, adultName: z.string().nullable(), by: z.string() }),
  ),
  releases: z
    .array(
      z.object({
        id: id.describe("The sighting's"),
        ...named,
        at: instant,
        by: z.string(),
        handedTo: z.enum(HANDED_TO),
        toName: z.string().nullable(),
        reason: z.string().nullable().describe("The office's, which a guard does not get"),
        mayVoid: z.boolean(),
      }),
    )
    .describe('The latest 100'),
});
export type GateDay = z.output<typeof gateDay>;

const watchedPupil = z.object({ ...named, custody });
export type WatchedPupil = z.output<typeof watchedPupil>;

const gateCheck = watchedPupil.extend({
  away: z.enum(AWAY_FROM_GATE).nullable(),
  collector: custodyAdult.nullable(),
  passTime: z.string().nullable(),
  verdict: z
    .object({
      word: z.enum(['release', 'stop', 'ask-office']),
      ground: z.enum(Object.keys(WORD_OF) as Ground[]),
      text: z.string(),
    })
    .nullable()
    .describe('Null until somebody is named'),
});
export type GateCheck = z.output<typeof gateCheck>;

const ownId = z
  .guid(t('must be a UUID'))
  .toLowerCase()
  .describe('Made by the caller, so that sending it again releases nobody twice');
const to = z
  .union([z.enum(['alone', 'other']), id], t("must be a collector's id, alone or other"))
  .describe("An adult's id, `alone`, or `other` for somebody who is not listed");

const claim = z.object({
  code: z
    .string(t('must be six digits'))
    .regex(/^\d{6}$/, t('must be six digits'))
    .optional(),
  studentId: id.optional().describe('In place of a code'),
  to: to.optional(),
});
/** What the person at the gate shows or says. */
export type Claim = z.output<typeof claim>;

export const gateRoutes = {
  'GET /gate': { summary: "The gate's day: who is expected, stopped and released", reply: gateDay },
  'PUT /gate': {
    summary: 'Switch gate passes on or off. They are on anyway while the school has a guard',
    body: z.object({ on: z.boolean(t('must be true or false')) }),
    reply: message,
  },
  'GET /gate/barred': {
    summary: "Today's pupils who have a barred adult, for a device to keep",
    reply: z.object({ items: z.array(watchedPupil) }),
  },
  'POST /gate/checks': {
    summary: 'Ask whether a child may leave. Naming a barred adult is recorded, and pages the head',
    body: claim,
    reply: gateCheck,
  },
  'POST /gate/releases': {
    summary: 'Release a child, if a check would still say so',
    status: 201,
    body: claim.extend({ id: ownId }),
    reply: message,
  },
  'POST /gate/office-releases': {
    summary: 'Release a child, with a reason, to anybody but a barred adult',
    status: 201,
    body: z.object({
      id: ownId,
      studentId: id,
      to,
      toName: line(100).optional().describe('With `other`'),
      reason: line(200),
      notBarred: z
        .boolean()
        .optional()
        .describe(
          'Needed with `other` for a pupil who has a bar: this is none of the barred adults',
        ),
      endsSearch: z.boolean().optional().describe('Needed while the pupil is being searched for'),
    }),
    reply: message,
  },
} as const;
