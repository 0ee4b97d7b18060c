import { z } from 'zod';
import { t } from '#domain/language';
import { STATUSES } from '#domain/marks';
import { ROLL_STANDINGS, ROLL_STATES } from '#domain/safety/roll';
import { WHEREABOUTS } from '#domain/safety/whereabouts';
import { SIGHTING_KINDS } from '#domain/sightings';
import {
  day,
  deviceTime,
  id,
  instant,
  line,
  message,
  oneOf,
  parentStatus,
  status,
} from '../fields.js';
import { custody } from '../school/custody.js';
import { week } from '../school/settings.js';
import { sighting } from './sightings.js';

const roll = z.object({
  rollCallId: id,
  name: z.string(),
  time: z.string(),
  isHomeTime: z.boolean(),
  state: z.enum(ROLL_STATES).describe('One that is not expected, as on a day off, may be taken'),
  taken: z.object({ by: z.string(), at: instant }).nullable().describe('Its first taking'),
});

const classRolls = z.object({
  classId: id,
  className: z.string(),
  week,
  rolls: z.array(roll).describe('In the order of the day'),
});
export type ClassRolls = z.output<typeof classRolls>;

const rollRow = z.object({
  studentId: id,
  name: z.string(),
  rollNo: z.string().nullable(),
  standing: z.enum(ROLL_STANDINGS).describe('Only `expected` and `missing` are on the roll'),
  whereabouts: z.enum(WHEREABOUTS),
  schoolStatus: status.nullable(),
  parentStatus: parentStatus.nullable(),
  onLeave: z.boolean().describe('A leave note has the pupil away today'),
  leave: z
    .array(z.object({ from: day, to: day }))
    .describe('Leave of today and the next two weeks, for a list that is kept offline'),
  search: z
    .object({ issueId: id, heldUntil: instant.nullable().describe('When the family will be told') })
    .nullable(),
  sightings: z
    .array(
      sighting
        .pick({ kind: true, at: true, place: true, handedTo: true, toName: true, direction: true })
        .extend({ rollCallId: id.nullable(), byName: z.boolean() }),
    )
    .describe("Today's, oldest first, without those that are voided"),
  custody,
});
export type RollRow = z.output<typeof rollRow>;

const SAID = [...STATUSES, ...SIGHTING_KINDS] as const;

export const rollRoutes = {
  'GET /rolls': {
    summary: "Today's roll calls of the caller's classes, and which are taken, due or late",
    reply: z.object({ date: day, items: z.array(classRolls) }),
  },
  'GET /classes/:id/roll': {
    summary: 'Whom a roll of this class lists now. `POST /sightings` takes the roll',
    reply: z.object({ date: day, items: z.array(rollRow) }),
  },
  'POST /refused-entries': {
    summary: 'Tell the office, once, of a register or sightings that a device could not hand in',
    status: 201,
    body: z.object({
      key: line(200).describe("The device's name for the entry"),
      title: line(200),
      madeAt: deviceTime,
      sentAt: deviceTime.optional().describe("The device's clock now, to correct `madeAt`"),
      reason: line(300).optional().describe('Why it was refused as a whole'),
      pupils: z
        .array(
          z.object({
            studentId: id,
            said: z.enum(SAID, oneOf(SAID)),
            reason: line(300).optional(),
          }),
          t('must be a list of pupils'),
        )
        .max(500),
    }),
    reply: message,
  },
} as const;
