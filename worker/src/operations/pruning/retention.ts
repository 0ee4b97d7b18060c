import type { Database } from '#platform/database';
import { pruneParkedJobs } from '#platform/outbox/upkeep';
import * as signIn from '#core/accounts/sign-in/upkeep';
import { noteWarningsSent } from '#core/attendance/early-warning/upkeep';
import { pruneGonePushes } from '#core/messages/choices/upkeep';
import * as delivery from '#core/messages/delivery/upkeep';
import { pruneCodes, pruneMailTokens } from '#core/messages/tokens/upkeep';
import { pruneHolds } from '#core/safety/ladder/upkeep';
import { pruneAttachments, pruneUnsentAttachments } from '#core/school/circulars/upkeep';
import { pruneInvitations } from '#core/school/invitations/upkeep';

/** Gives a row for each one that it has dealt with. */
type Prune = (db: Database, cutOff: Date, batchSize: number) => Promise<unknown[]>;

/** A written warning stays on record, and must still say that it was sent. */
const pruneDeliveries: Prune = (db, cutOff, batchSize) =>
  db.transaction(async (tx) => {
    const removed = await delivery.pruneDeliveries(tx, cutOff, batchSize);
    const warningIds = removed.flatMap(({ sentWarningId }) => sentWarningId ?? []);
    await noteWarningsSent(tx, warningIds);
    return removed;
  });

/** Marks, issues, their histories and the audit log are the schools' records, and are never pruned. */
export const RETENTION: { what: string; days: number; prune: Prune }[] = [
  { what: 'mail_token', days: 7, prune: pruneMailTokens },
  { what: 'mobile_code', days: 7, prune: pruneCodes },
  // A spent one stays until it expires, so that a stolen copy is still recognised.
  { what: 'refresh_token', days: 1, prune: signIn.pruneRefreshTokens },
  // A sign-in lapses 30 days after its last use. One with push still brings a parent their alerts.
  { what: 'session', days: 31, prune: signIn.pruneSignInsWithoutPush },
  { what: 'session', days: 400, prune: signIn.pruneSignIns },
  { what: 'gone_push', days: 400, prune: pruneGonePushes },
  { what: 'invitation', days: 400, prune: pruneInvitations },
  { what: 'notification', days: 90, prune: delivery.pruneNotifications },
  { what: 'delivery', days: 90, prune: pruneDeliveries },
  { what: 'issue delivery', days: 90, prune: delivery.thinIssueDeliveries },
  // Longer than an academic year, within which a thing may be told only once.
  { what: 'told_once', days: 400, prune: delivery.pruneToldOnce },
  { what: 'unsent attachment', days: 1, prune: pruneUnsentAttachments },
  { what: 'attachment', days: 400, prune: pruneAttachments },
  { what: 'early_receipt', days: 1, prune: delivery.pruneEarlyReceipts },
  // Meta repeats a webhook for up to seven days.
  { what: 'whatsapp_inbound', days: 30, prune: delivery.pruneInbound },
  { what: 'paid_count', days: 400, prune: delivery.prunePaidCounts },
  { what: 'hold', days: 90, prune: pruneHolds },
  { what: 'outbox', days: 90, prune: pruneParkedJobs },
  { what: 'inbox_mail', days: 7, prune: delivery.pruneInbox },
];
