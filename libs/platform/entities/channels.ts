import { defineEntity, p } from '@mikro-orm/postgresql';
import type { OptInWay, PaidChannel } from '#domain/messages/channels';
import type { Mailing } from '#domain/messages/mailings';
import type { Hindrance, ReceiptStatus } from '#domain/messages/receipts';

/** An address that asked, by the link in a mail, for no more of that kind. */
export const Unsubscription = defineEntity({
  name: 'Unsubscription',
  properties: {
    addressHash: p.text().primary(),
    mailing: p.text().$type<Mailing>().primary(),
    createdAt: p.datetime(),
  },
});

/** A subscription that its push service has reported gone. */
export const GonePush = defineEntity({
  name: 'GonePush',
  properties: {
    endpointHash: p.text().primary(),
    goneAt: p.datetime(),
  },
});

/** A receipt that came before the provider's id for its message was stored. */
export const EarlyReceipt = defineEntity({
  name: 'EarlyReceipt',
  properties: {
    channel: p.text().$type<PaidChannel>().primary(),
    providerId: p.text().primary(),
    status: p.text().$type<ReceiptStatus>().primary(),
    hindrance: p.text().$type<Hindrance>().nullable(),
    fault: p.text().nullable(),
    at: p.datetime(),
  },
});

/** A number's agreement to WhatsApp, or its STOP. */
export const WhatsappOptIn = defineEntity({
  name: 'WhatsappOptIn',
  properties: {
    numberHash: p.text().primary(),
    how: p.text().$type<OptInWay>().nullable(),
    givenAt: p.datetime().nullable(),
    /** Who agreed, or the member of the office who recorded it. */
    accountId: p.uuid().nullable(),
    contactId: p.uuid().nullable(),
    schoolId: p.uuid().nullable(),
    stoppedAt: p.datetime().nullable(),
  },
});

/** The paid messages that providers took for a school on one of its days. */
export const PaidCount = defineEntity({
  name: 'PaidCount',
  properties: {
    schoolId: p.uuid().primary(),
    date: p.date().primary(),
    whatsapp: p.integer().default(0),
    sms: p.integer().default(0),
    voice: p.integer().default(0),
    /** Those of them that count towards the cap. */
    capped: p.integer().default(0),
    heldBack: p.integer().default(0),
  },
});
