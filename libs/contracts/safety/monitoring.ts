import { z } from 'zod';
import { id, instant, message } from '../fields.js';

const inClass = { classId: id, className: z.string() };

const delayedSince = instant
  .nullable()
  .describe('Set while a comparison or an alert has waited for over 30 seconds');

const monitoring = z.object({
  attendancePercent: z.number().nullable().describe("Of today's marks"),
  alerts: z.object({
    due: z
      .number()
      .describe(
        "Today's issues whose first message to the family is sent, or over five minutes late",
      ),
    onTime: z.number().describe('Those with one sent within five minutes of its step'),
  }),
  delayedSince,
  registers: z.object({ expected: z.number(), taken: z.number() }),
  smsIsOn: z.boolean(),
  whatsappIsOn: z.boolean(),
  heldByCap: z.number().describe("Paid messages that the school's daily cap held back today"),
  holds: z.array(z.object({ id, ...inClass, absent: z.number(), endsAt: instant })),
  registersNotTaken: z.array(
    z.object({
      ...inClass,
      marked: z.number(),
      enrolled: z.number(),
      teachers: z.array(z.string()),
      bellAt: instant.describe("Of the class's shift"),
      late: z.boolean(),
    }),
  ),
  rollsNotTaken: z
    .array(
      z.object({
        ...inClass,
        rollCallId: id,
        name: z.string(),
        dueAt: instant,
        teachers: z.array(z.string()),
        late: z.boolean(),
      }),
    )
    .describe('Roll calls whose time has come, in classes with somebody to count'),
  gateFeed: z
    .object({
      lastTapAt: instant,
      isQuiet: z.boolean().describe('Other days had taps at these hours, and today has none'),
      needsEndTime: z.boolean().describe('A shift has none, so its end is guessed from the taps'),
    })
    .nullable()
    .describe('For the head and the office of a school that has had a tap in two weeks'),
  unreachable: z
    .array(z.object({ studentId: id, name: z.string(), ...inClass, phone: z.string().nullable() }))
    .describe('Pupils with no guardian whom a configured channel reaches'),
  failedDeliveries: z
    .array(
      z.object({
        id,
        issueId: id.nullable().describe('Null for a message to staff about several pupils'),
        studentName: z.string().describe('For such a message, its subject'),
        recipient: z.string().nullable(),
        at: instant,
        outcome: z.string(),
      }),
    )
    .describe('In the last 24 hours, the latest 100'),
});
export type Monitoring = z.output<typeof monitoring>;

export const monitoringRoutes = {
  'GET /monitoring': { summary: "This morning, for the caller's classes", reply: monitoring },
  'GET /alert-delay': {
    summary: "Whether the school's alerts are delayed. Cheap enough for every screen to ask",
    reply: z.object({ delayedSince }),
  },
  'POST /holds/:id/confirm': {
    summary: 'Confirm a mass absence, so that its messages go now',
    reply: message,
  },
} as const;
