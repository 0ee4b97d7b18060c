import type { IssueDetail } from '#contracts/issues';
import { describeHappening } from '#domain/issue-text';
import { IssueEvent } from '#platform/entities/issues';
import { Delivery, type DeliveryState } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { readMarkHistory } from '../attendance/pupil.queries.js';
import { readGuardians } from '../roster/roster.queries.js';
import { findIssue } from './issues.queries.js';

const OUTCOMES: Record<DeliveryState, string> = {
  queued: 'waiting to be sent',
  sent: 'sent by mail',
  failed: 'the mail could not be delivered',
  'no-address': 'not sent, as the school has no email address',
  withheld: 'not sent',
};

/** Both sides read the same timeline, so it names people but never their addresses. */
export async function readIssueDetail(
  sql: Sql,
  caller: Caller,
  issueId: string,
): Promise<IssueDetail> {
  const issue = await findIssue(sql, caller, issueId);
  const { studentId, studentName, date } = issue;
  const marks = await readMarkHistory(sql, studentId, date);
  const events = await sql.em.find(IssueEvent, { issueId }, { orderBy: { id: 'asc' } });
  const deliveries = await sql.em.find(
    Delivery,
    { issueId },
    { orderBy: { recipientName: 'asc' } },
  );

  const timeline = [
    ...marks.map(({ at, to, action, ...mark }) => ({
      at,
      text: describeHappening(studentName, { type: action, ...mark, status: to }),
    })),
    ...events.map(({ at, event }) => ({
      at: at.toISOString(),
      text: describeHappening(studentName, event),
    })),
    ...deliveries.map(({ createdAt, content, recipientName, state }) => ({
      at: createdAt.toISOString(),
      text: `${content.type === 'alert' ? 'Alert' : 'All-clear'} to ${recipientName ?? 'the family'}: ${OUTCOMES[state]}.`,
    })),
  ];
  return {
    ...issue,
    timeline: timeline.sort((a, b) => a.at.localeCompare(b.at)),
    guardians: caller.role ? await readGuardians(sql, studentId) : [],
  };
}
