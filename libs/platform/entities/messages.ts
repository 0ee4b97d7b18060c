import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { AlertType } from '#domain/messages/alerts';
import type { CallResult } from '#domain/messages/calls';
import type { Channel } from '#domain/messages/channels';
import type { Language } from '#domain/language';
import type { Side } from '#domain/marks';
import type { Notice } from '#domain/messages/notices';
import type {
  PhoneButton,
  PhoneCall,
  PhoneChannel,
  PhoneState,
} from '#domain/messages/pretend-phone';
import type { Hindrance } from '#domain/messages/receipts';

/** `withheld`: the school is not approved yet, or the message was outdated before it could go. */
export type DeliveryState = 'queued' | 'sent' | 'failed' | 'no-address' | 'withheld';

/** One message to one address. */
export const Delivery = defineEntity({
  name: 'Delivery',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid().nullable(),
    issueId: p.uuid().nullable(),
    issueRound: p.integer().nullable(),
    channel: p.text().$type<Channel>(),
    side: p.text().$type<Side>().nullable(),
    contactId: p.uuid().nullable(),
    accountId: p.uuid().nullable(),
    failures: p.integer().default(0),
    /** Why its last try failed, unless the recipient was the cause. */
    fault: p.text().nullable(),
    faultAt: p.datetime().nullable(),
    /** When its step fell due, to measure lateness against. */
    dueAt: p.datetime().nullable(),
    recipientName: p.text().nullable(),
    /** An email address, a phone number or a push subscription's id. */
    address: p.text().nullable(),
    content: p.json<Notice>(),
    /** Outside an issue: the pupils that it names, in its own order, or the link that it is about. */
    about: p.array().nullable(),
    language: p.text().$type<Language>().default('en'),
    state: p.text().$type<DeliveryState>(),
    createdAt: p.datetime(),
    sentAt: p.datetime().nullable(),
    /** What the provider's receipts call it. */
    providerId: p.text().nullable(),
    deliveredAt: p.datetime().nullable(),
    readAt: p.datetime().nullable(),
    /** When a button or a key was first pressed in it. */
    answeredAt: p.datetime().nullable(),
    /** It is not sent after this. */
    expiresAt: p.datetime().nullable(),
    /** Of a call: the most that is known of it, and until it is over, when Twilio's word is overdue. */
    callResult: p.text().$type<CallResult>().nullable(),
    callDeadline: p.datetime().nullable(),
    hindrance: p.text().$type<Hindrance>().nullable(),
    /** An SMS is still in reserve, for if this one is not delivered. */
    fallsBack: p.boolean().default(false),
    /** It goes by queues that no alert uses. */
    isBulk: p.boolean().default(false),
  },
});
export type Delivery = InferEntity<typeof Delivery>;

/** The same message inside the app, for someone with an account. */
export const Notification = defineEntity({
  name: 'Notification',
  properties: {
    id: p.uuid().primary(),
    schoolId: p.uuid(),
    accountId: p.uuid(),
    /** The role in which its reader sees it: as a parent, or on this school's staff. */
    side: p.text().$type<Side>(),
    issueId: p.uuid().nullable(),
    type: p.text().$type<AlertType>(),
    text: p.text(),
    /** The screen that it opens. */
    path: p.text(),
    about: p.array().nullable(),
    createdAt: p.datetime(),
    readAt: p.datetime().nullable(),
  },
});

/** What the demo's pretend phone has received, on any channel, or has sent. */
export const InboxMail = defineEntity({
  name: 'InboxMail',
  properties: {
    id: p.uuid().primary(),
    position: p.bigint('string').autoincrement(),
    recipient: p.text(),
    subject: p.text(),
    text: p.text(),
    html: p.text(),
    receivedAt: p.datetime(),
    channel: p.text().$type<PhoneChannel>().default('mail'),
    /** The phone's holder wrote it. `recipient` is still that phone's number. */
    isFromPhone: p.boolean().default(false),
    state: p.text().$type<PhoneState>().default('sent'),
    providerId: p.text().nullable(),
    buttons: p.json<PhoneButton[]>().defaultRaw(`'[]'`),
    call: p.json<PhoneCall>().nullable(),
  },
});
export type InboxMail = InferEntity<typeof InboxMail>;
