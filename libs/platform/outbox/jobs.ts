import { z } from 'zod';
import { side } from '#contracts/fields';
import { STALE_KEYS } from '#contracts/stale-keys';
import { AUDIENCES } from '#domain/audiences';

/** Whom a change concerns, besides the school's office. With none of these, the whole school. */
const staleness = z.object({
  key: z.enum(STALE_KEYS),
  classId: z.string().optional(),
  studentId: z.string().optional(),
  accountId: z.string().optional(),
  /** Its crew. */
  busId: z.string().optional(),
});
export type Staleness = z.output<typeof staleness>;

/** What a school's channel carries: ids only. Each API process reads and scopes them itself. */
export const announcement = z.object({
  issueIds: z.array(z.string()),
  notificationIds: z.array(z.string()),
  stale: z.array(staleness),
});
export type Announcement = z.output<typeof announcement>;

/** Each channel has its own queue, so that neither a slow provider nor a mailing delays an alert. */
export const QUEUES = [
  'urgent',
  'alert-mail',
  'alert-sms',
  'alert-push',
  'alert-whatsapp',
  'alert-voice',
  'account-mail',
  'bulk',
  'bulk-paid',
] as const;
export type QueueName = (typeof QUEUES)[number];

const delivery = z.object({
  deliveryId: z.string(),
  /** Puts it in a line apart from the school's other messages on that channel. */
  lane: z.enum(['staff', 'missing']).optional(),
});

export const JOBS = {
  compare: {
    queue: 'urgent',
    batch: 50,
    payload: z.object({
      classId: z.string(),
      date: z.string(),
      /** When only this pupil's marks changed, and perhaps only this side's. */
      studentId: z.string().optional(),
      side: side.optional(),
    }),
  },
  'ladder-step': {
    queue: 'urgent',
    batch: 50,
    /** With `familyNow`, the office has asked for the family's first message to go at once. */
    payload: z.object({ issueId: z.string(), familyNow: z.boolean().optional() }),
  },
  'tell-staff': { queue: 'urgent', batch: 50, payload: z.object({}) },
  'dispute-deadline': {
    queue: 'urgent',
    batch: 1,
    payload: z.object({ schoolId: z.string(), studentId: z.string(), date: z.string() }),
  },
  'close-day': {
    queue: 'urgent',
    batch: 1,
    payload: z.object({ schoolId: z.string(), date: z.string() }),
  },
  'check-awaited': {
    queue: 'urgent',
    batch: 50,
    payload: z.object({
      schoolId: z.string(),
      classId: z.string(),
      date: z.string(),
      studentIds: z.array(z.string()),
    }),
  },
  'check-trip': { queue: 'urgent', batch: 1, payload: z.object({ tripId: z.string() }) },
  digest: {
    queue: 'urgent',
    batch: 50,
    payload: z.object({ issueId: z.string(), step: z.number(), to: z.array(z.enum(AUDIENCES)) }),
  },
  'check-run': {
    queue: 'urgent',
    batch: 1,
    payload: z.object({ schoolId: z.string(), runId: z.string() }),
  },
  'compare-riders': {
    queue: 'urgent',
    batch: 1,
    payload: z.object({ busId: z.string(), date: z.string() }),
  },
  'check-stop': { queue: 'urgent', batch: 1, payload: z.object({ issueId: z.string() }) },
  announce: { queue: 'urgent', batch: 50, payload: announcement },
  'alert-mail': { queue: 'alert-mail', batch: 1, payload: delivery },
  'alert-sms': { queue: 'alert-sms', batch: 1, payload: delivery },
  'alert-push': { queue: 'alert-push', batch: 1, payload: delivery },
  'alert-whatsapp': { queue: 'alert-whatsapp', batch: 1, payload: delivery },
  'alert-voice': { queue: 'alert-voice', batch: 1, payload: delivery },
  'bulk-voice': { queue: 'bulk-paid', batch: 1, payload: delivery },
  'cancel-call': { queue: 'alert-voice', batch: 1, payload: delivery },
  'ring-next': { queue: 'urgent', batch: 50, payload: z.object({ issueId: z.string() }) },
  'bulk-whatsapp': { queue: 'bulk-paid', batch: 1, payload: delivery },
  'bulk-sms': { queue: 'bulk-paid', batch: 1, payload: delivery },
  'follow-up': { queue: 'urgent', batch: 50, payload: delivery },
  'bulk-follow-up': { queue: 'bulk-paid', batch: 50, payload: delivery },
  'account-mail': { queue: 'account-mail', batch: 1, payload: delivery },
  'bulk-message': { queue: 'bulk', batch: 1, payload: delivery },
  'send-circular': { queue: 'bulk', batch: 1, payload: z.object({ circularId: z.string() }) },
  recount: {
    queue: 'bulk',
    batch: 1,
    payload: z.object({ classId: z.string(), from: z.string(), to: z.string() }),
  },
  'daily-progress': {
    queue: 'bulk',
    batch: 1,
    payload: z.object({ schoolId: z.string(), studentIds: z.array(z.string()) }),
  },
  /** Demo mode only. */
  'pretend-provider': { queue: 'bulk', batch: 100, payload: z.object({ messageId: z.string() }) },
} as const satisfies Record<string, { queue: QueueName; batch: number; payload: z.ZodType }>;

export type JobName = keyof typeof JOBS;
export type Payload<Name extends JobName> = z.output<(typeof JOBS)[Name]['payload']>;
