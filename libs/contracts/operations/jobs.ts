import { z } from 'zod';
import { CHANNELS } from '#domain/messages/channels';
import { id, instant, message } from '../fields.js';

const queue = z.object({
  name: z.string(),
  due: z.number().describe('Waiting or running, with those that are being tried again'),
  failing: z.number().describe('Of those, how many have failed at least once'),
  later: z.number().describe("Not due yet, such as a ladder's next step"),
  parked: z.number(),
  oldestDueAt: instant.nullable().describe('Since when the oldest of `due` has waited'),
});

const parkedJob = z.object({
  id,
  job: z.string(),
  queue: z.string(),
  schoolName: z.string().nullable(),
  failures: z.number(),
  lastError: z.string().nullable().describe('With quoted values and addresses cut out'),
  dueAt: instant,
  parkedAt: instant,
});

const jobs = z.object({
  queues: z.array(queue),
  parked: z.array(parkedJob).describe('The newest 100'),
});
export type Jobs = z.output<typeof jobs>;

const health = z.object({
  database: z.object({ version: z.string(), megabytes: z.number() }),
  redisIsUp: z.boolean(),
  workers: z
    .number()
    .nullable()
    .describe('Heard from in the last 15 seconds; unknown without Redis'),
  channels: z
    .array(
      z.object({
        channel: z.enum(CHANNELS),
        isOn: z.boolean(),
        sent: z.number(),
        failing: z.number(),
      }),
    )
    .describe("The last hour's messages. `failing` counts those not sent after an attempt"),
  faults: z
    .array(
      z.object({
        channel: z.enum(CHANNELS),
        reason: z.string(),
        at: instant,
        waiting: z.number(),
        lost: z.number(),
      }),
    )
    .describe("The last 24 hours' unsent messages whose recipient is not the cause, by channel"),
});
export type Health = z.output<typeof health>;

export const jobRoutes = {
  'GET /admin/health': { summary: 'The servers, the workers and the channels', reply: health },
  'GET /admin/jobs': { summary: 'The depth of each queue, and the parked jobs', reply: jobs },
  'POST /admin/jobs/:id/retry': { summary: 'Put a parked job back in its queue', reply: message },
} as const;
