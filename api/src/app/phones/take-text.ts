import { t } from '#domain/language';
import { inLanguage } from '#platform/language';
import type { Tx } from '#platform/sql';
import { replyOnWhatsApp } from '#core/messages/delivery/phone-replies';
import { addToTimeline } from '#core/safety/issues/issue-case';
import { putOnCallList } from '#core/safety/issues/ladder-progress';
import { lockIssues } from '#core/safety/issues/lock-issue';
import { type Holder, holdersOf, languageOf } from './number-holders.js';

const LONGEST_TEXT = 1000;
const MOST_AN_HOUR = 20;

/**
 * Haazir does not try to understand free text. It shows the words on the issues that this number was
 * alerted about, and has the office ring back. `text` is null for a picture, a voice note and the like.
 */
export async function takeText(
  tx: Tx,
  number: string,
  text: string | null,
  earlierThisHour: number,
): Promise<void> {
  if (earlierThisHour >= MOST_AN_HOUR) return;
  const holders = await holdersOf(tx, number);
  await showOnIssues(tx, number, holders, text === null ? null : tidy(text));
  // Or two machines that both answer every message would never stop.
  if (earlierThisHour > 0) return;
  const reply = inLanguage(languageOf(holders), () => fixedReply(holders));
  await replyOnWhatsApp(tx, number, reply);
}

function tidy(text: string): string {
  const line = text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  return (line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT)}…` : line).toWellFormed();
}

/** Those that are open, and any that this number was told about in the last day. */
async function showOnIssues(
  tx: Tx,
  number: string,
  holders: Holder[],
  text: string | null,
): Promise<void> {
  const issues = await tx.query(
    `select id from issue i where student_id = any($1) and exists (
       select from delivery d
       where d.issue_id = i.id and d.address = $2 and d.side = 'parent' and d.sent_at is not null
         and (d.sent_at > $3::timestamptz - interval '1 day' or i.kind = 'missing' and not i.accounted_for))`,
    [holders.map(({ studentId }) => studentId), number, tx.now],
  );
  const issueIds = issues.map(({ id }) => id);
  for (const { issue } of await lockIssues(tx, issueIds)) {
    const holder = holders.find(({ studentId }) => studentId === issue.studentId);
    await addToTimeline(tx, issue, { type: 'texted', by: holder?.name ?? t('A guardian'), text });
    await putOnCallList(tx, issue, false);
  }
}

function fixedReply(holders: Holder[]): string {
  const schools = [...new Set(holders.map((each) => `${each.school} (${each.schoolPhone})`))];
  return schools.length > 0
    ? t('This number sends automatic messages, and cannot answer you. Please ring {{schools}}.', {
        schools: schools.join(', '),
      })
    : t('This number sends automatic messages, and cannot answer you. Please ring the school.');
}
