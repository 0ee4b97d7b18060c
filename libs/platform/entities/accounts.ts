import { defineEntity, type InferEntity, p } from '@mikro-orm/postgresql';
import type { UserType } from '#contracts/accounts';

export const Account = defineEntity({
  name: 'Account',
  properties: {
    id: p.uuid().primary(),
    email: p.text(),
    name: p.text(),
    userType: p.text().$type<UserType>(),
    passwordHash: p.text(),
    phone: p.text().nullable(),
    state: p.text().nullable(),
    city: p.text().nullable(),
    isDemo: p.boolean(),
    emailConfirmedAt: p.datetime().nullable(),
    createdAt: p.datetime(),
  },
});
export type Account = InferEntity<typeof Account>;

/** One sign-in on one device. Deleting it ends its tokens and sockets. */
export const Session = defineEntity({
  name: 'Session',
  properties: {
    id: p.uuid().primary(),
    accountId: p.uuid(),
    userAgent: p.text().nullable(),
    createdAt: p.datetime(),
    refreshedAt: p.datetime(),
  },
});

export const RefreshToken = defineEntity({
  name: 'RefreshToken',
  properties: {
    hash: p.text().primary(),
    sessionId: p.uuid(),
    expiresAt: p.datetime(),
    spentAt: p.datetime().nullable(),
  },
});

export const MailToken = defineEntity({
  name: 'MailToken',
  properties: {
    hash: p.text().primary(),
    accountId: p.uuid(),
    purpose: p.text().$type<'confirm-email'>(),
    expiresAt: p.datetime(),
    spentAt: p.datetime().nullable(),
  },
});
