import { t } from '#domain/language';
import type { Press } from '#domain/messages/calls';
import type { Delivery } from '#platform/entities/messages';
import type { Tx } from '#platform/sql';
import { lockIssue } from '#core/safety/issues/lock-issue';
import { stopRingingAfterKey } from '#core/safety/ladder/ring-next';
import { greeting, newsOf } from './words.js';
import type { Turn } from './turn.js';

/** Staff answer in the app, so any key says only that they have heard. */
export async function speakToStaff(
  tx: Tx,
  call: Delivery,
  press: Press | null,
): Promise<Turn | null> {
  const issueCase = call.issueId ? await lockIssue(tx, call.issueId) : null;
  const staff = (await issueCase?.staff('everyone')) ?? [];
  const isTheirs = staff.some(
    ({ accountId, phone }) => accountId === call.accountId && phone === call.address,
  );
  if (!issueCase || !isTheirs) return null;

  const { issue, about } = issueCase;
  const news = [newsOf(issue, about.pupil)];
  if (!issue.accountedFor) news.push(t('Please open Monitoring, which has every such pupil.'));
  const isOpen = !issue.accountedFor && issue.round === call.issueRound;
  if (!press) {
    const lines = [greeting(about.school), ...news];
    return isOpen
      ? { lines: [...lines, t('To say that you have heard, press 1.')], asks: 'menu' }
      : { lines };
  }
  if (!isOpen || call.answeredAt) return { lines: news };
  await stopRingingAfterKey(issueCase, call);
  return { lines: [t('Thank you.'), ...news], result: 'heard' };
}
