import type { IssueDetail, IssueView } from '#contracts/issues';
import type { Channel } from '#domain/channels';
import { describeHappening } from '#domain/issue-text';
import type { Notice } from '#domain/notices';
import { IssueEvent } from '#platform/entities/issues';
import { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';
import type { Caller } from '../access/caller.js';
import { readMarkHistory } from '../attendance/pupil.queries.js';
import { findIssue } from './issues.queries.js';

const BY: Record<Channel, string> = { mail: 'mail', sms: 'SMS', push: 'push' };
const WHAT: Partial<Record<Notice['type'], string>> = { alert: 'Alert', 'all-clear': 'All-clear' };

export function describeDelivery({
  state,
  channel,
  failures,
}: Pick<Delivery, 'state' | 'channel' | 'failures'>): string {
  const by = BY[channel];
  if (state === 'queued')
    return failures > 0 ? `the ${by} failed, and is being tried again` : `${by} waiting to be sent`;
  if (state === 'no-address') return 'not sent, as the school has no address that reaches them';
  return {
    sent: `sent by ${by}`,
    failed: `the ${by} could not be delivered`,
    withheld: `${by} not sent`,
  }[state];
}

/** Both sides and a reply link read the same timeline, so it names people but never addresses. */
export async function readTimeline(sql: Sql, issue: IssueView): Promise<IssueDetail['timeline']> {
  const { id: issueId, studentId, studentName, date } = issue;
  const marks = await readMarkHistory(sql, studentId, date);
  const events = await sql.em.find(IssueEvent, { issueId }, { orderBy: { id: 'asc' } });
  const deliveries = await sql.em.find(
    Delivery,
    { issueId },
    { orderBy: { recipientName: 'asc', channel: 'asc' } },
  );
  const messages = Map.groupBy(deliveries, ({ createdAt, content, recipientName }) =>
    [
      createdAt.toISOString(),
      `${WHAT[content.type] ?? 'Notice'} to ${recipientName ?? 'the family'}`,
    ].join('\n'),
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
    ...[...messages].map(([key, each]) => {
      const [at = '', message = ''] = key.split('\n');
      return { at, text: `${message}: ${[...new Set(each.map(describeDelivery))].join(', ')}.` };
    }),
  ];
  return timeline.sort((a, b) => a.at.localeCompare(b.at));
}

export async function readIssueDetail(
  sql: Sql,
  caller: Caller,
  issueId: string,
): Promise<IssueDetail> {
  const issue = await findIssue(sql, caller, issueId);
  const guardians = await sql.query<IssueDetail['guardians'][number]>(
    // A parent whose own number differs from the school's record is listed with each.
    `select r.name, number.phone, r.address as email, kind = 'emergency' as emergency
     from reachable_contact r join contact c on c.id = r.contact_id,
       lateral (select coalesce(c.phone, r.phone) as phone union select r.phone) number
     where student_id = $1 and $2 order by emergency, position, number.phone is distinct from c.phone`,
    [issue.studentId, caller.role !== null],
  );
  return { ...issue, guardians, timeline: await readTimeline(sql, issue) };
}
