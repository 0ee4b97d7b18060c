import { z } from 'zod';
import { CHANNELS } from '#domain/channels';
import { ISSUE_KINDS } from '#domain/comparison';
import { t } from '#domain/language';
import { MAILINGS } from '#domain/messages/mailings';
import { day, id, instant, line, message, pageOf, pageQuery } from './fields.js';
import { answer, checking, dispute, held } from './issues.js';
import { ALERT_TYPES } from './realtime.js';

const choices = z.object({
  mail: z.boolean(),
  sms: z.boolean(),
  push: z.boolean(),
  reminder: z.boolean().describe('Parents: half an hour before the bell, if they have not marked'),
  arrival: z.boolean().describe('Parents: when the school marks the child in'),
  progress: z.boolean().describe('Mail of the daily progress update'),
  closures: z.boolean().describe('Mail of holidays and closures'),
  asked: z.boolean().describe('Set once the person has been asked for push and a mobile number'),
});

const alertSettings = choices.extend({
  smsIsOn: z.boolean().describe('False when the operator has no SMS provider'),
  phone: z.string().nullable(),
  numbers: z
    .array(z.string())
    .describe("Every mobile that SMS goes to: the schools' records and the caller's own"),
  onThisDevice: z.boolean().describe('Whether this sign-in has a push subscription that works'),
  devices: z.number().describe('Browsers that take pushes'),
  pushKey: z.string().describe('The `applicationServerKey` to subscribe with, in base64url'),
});
export type AlertSettings = z.output<typeof alertSettings>;

const notification = z.object({
  id,
  type: z.enum(ALERT_TYPES),
  text: z.string(),
  path: z.string().describe('The screen of the app that shows its subject'),
  at: instant,
  issueId: id.nullable(),
  read: z.boolean(),
});
export type NotificationView = z.output<typeof notification>;

const replyPage = z.object({
  studentName: z.string(),
  className: z.string(),
  date: day,
  kind: z.enum(ISSUE_KINDS),
  description: z.string(),
  accountedFor: z.boolean(),
  held,
  checking,
  dispute,
  answers: z.array(answer).describe("The guardian's replies that make sense now"),
  school: z.object({ name: z.string(), phone: z.string(), timeZone: z.string() }),
  timeline: z.array(z.object({ at: instant, text: z.string() })),
});
export type ReplyPage = z.output<typeof replyPage>;

const subscription = z.object({ mailing: z.enum(MAILINGS), subscribed: z.boolean() });
export type Subscription = z.output<typeof subscription>;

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
  holds: z.array(z.object({ id, ...inClass, absent: z.number(), endsAt: instant })),
  registersNotTaken: z.array(
    z.object({
      ...inClass,
      marked: z.number(),
      enrolled: z.number(),
      teachers: z.array(z.string()),
      late: z.boolean(),
    }),
  ),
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

const token = line(200);
const key = (length: number): z.ZodString =>
  z
    .string()
    .regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), t('must be the key that the browser gave'));

export const alertRoutes = {
  'GET /monitoring': { summary: "This morning, for the caller's classes", reply: monitoring },
  'GET /alert-delay': {
    summary: "Whether the school's alerts are delayed. Cheap enough for every screen to ask",
    reply: z.object({ delayedSince }),
  },
  'POST /holds/:id/confirm': {
    summary: 'Confirm a mass absence, so that its messages go now',
    reply: message,
  },
  'POST /reply-links/view': {
    summary: "The issue that a message's link names. Needs no account, and changes nothing",
    body: z.object({ token }),
    reply: replyPage,
  },
  'POST /reply-links/answer': {
    summary: "A guardian's reply through that link, which works for 24 hours",
    body: z.object({
      token,
      answer: answer.exclude(['found', 'not-here'], t('must be at-home or left-for-school')),
    }),
    reply: replyPage,
  },
  'GET /notifications': {
    summary: "The caller's notifications, newest first",
    query: pageQuery,
    reply: pageOf(notification).extend({ unread: z.number() }),
  },
  'POST /notifications/read': {
    summary: 'Mark those in `ids` as read, or without `ids` all of them',
    body: z.object({ ids: z.array(id).max(500).optional() }),
    reply: message,
  },
  'POST /unsubscribe-links/view': {
    summary:
      "The kind of optional mail that a mail's link names. Needs no account, and changes nothing",
    body: z.object({ token }),
    reply: subscription,
  },
  'POST /unsubscribe-links/choose': {
    summary: 'Stop that kind of mail to that address, or resume it',
    body: z.object({ token, subscribed: z.boolean() }),
    reply: subscription,
  },
  'GET /account/alerts': { summary: 'How the caller is alerted', reply: alertSettings },
  'PATCH /account/alerts': {
    summary: 'Change that. A missing child goes by every channel regardless',
    body: choices.partial().strict(),
    reply: alertSettings,
  },
  'PUT /account/push': {
    summary: "Store this browser's push subscription, for as long as this sign-in lasts",
    body: z.object({
      endpoint: z.url().max(2000),
      keys: z.object({ p256dh: key(87), auth: key(22) }),
      resuming: z
        .boolean()
        .optional()
        .describe(
          'True when nobody asked just now. A subscription that its service has reported gone is then not stored',
        ),
    }),
    reply: alertSettings,
  },
  'DELETE /account/push': {
    summary: "Forget this sign-in's push subscription",
    reply: alertSettings,
  },
  'POST /account/test-alert': {
    summary: 'Send the caller a test by every channel that is ticked',
    reply: z.record(z.enum(CHANNELS), z.enum(['queued', 'off', 'no-address'])),
  },
} as const;
