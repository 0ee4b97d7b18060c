import type { IssueDetail, IssueView } from '#contracts/safety/issues';
import { describeHappening, type IssueHappening } from '#domain/safety/issue-text';
import { t } from '#domain/language';
import type { Side } from '#domain/marks';
import { isHeldFrom } from '#domain/safety/alarm';
import { IssueEvent } from '#platform/entities/issues';
import { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';
import { NO_EMERGENCY_CONTACT } from '#core/messages/delivery/recipients';
import { type Caller, sideOfCaller } from '../../http/caller.js';
import { readMarkHistory } from '../../attendance/marks/pupil.queries.js';
import { findIssue } from './issues.queries.js';

export function describeDelivery({
  state,
  channel,
  failures,
}: Pick<Delivery, 'state' | 'channel' | 'failures'>): string {
  const by = { mail: t('mail'), sms: 'SMS', push: t('push') }[channel];
  switch (state) {
    case 'queued':
      return failures > 0
        ? t('the {{by}} failed, and is being tried again', { by })
        : t('{{by}} waiting to be sent', { by });
    case 'no-address':
      return t('not sent, as the school has no address that reaches them');
    case 'sent':
      return t('sent by {{by}}', { by });
    case 'failed':
      return t('the {{by}} could not be delivered', { by });
    case 'withheld':
      return t('{{by}} not sent', { by });
  }
}

function describeMessage({ content, recipientName }: Delivery): string {
  const whom =
    recipientName === NO_EMERGENCY_CONTACT
      ? t('an emergency contact')
      : (recipientName ?? t('the family'));
  if (content.type === 'alert') return t('Alert to {{whom}}', { whom });
  return content.type === 'all-clear'
    ? t('All-clear to {{whom}}', { whom })
    : t('Notice to {{whom}}', { whom });
}

const SAID_BY_PEOPLE: IssueHappening['type'][] = ['note', 'notice', 'replied'];

const inOrder = (entries: IssueDetail['timeline']) =>
  entries.sort((a, b) => a.at.localeCompare(b.at));

/** Both sides and a reply link read the same timeline, so it names people but never addresses. */
export async function readTimeline(
  sql: Sql,
  issue: IssueView,
  reader: Side = 'parent',
): Promise<IssueDetail['timeline']> {
  const { id: issueId, studentId, studentName, date } = issue;
  const marks = await readMarkHistory(sql, studentId, date);
  const events = await sql.em.find(IssueEvent, { issueId }, { orderBy: { id: 'asc' } });
  const entryOf = ({ at, event }: (typeof events)[number]) => ({
    at: at.toISOString(),
    text: describeHappening(studentName, event),
  });
  if (isHeldFrom(issue, reader)) {
    // A family reads the rest once the school has finished checking.
    const doubt = issue.checking ? marks.findLast(({ action }) => action === 'disputed') : null;
    const began = doubt?.at ?? issue.since;
    const said = events
      .filter(({ event }) => SAID_BY_PEOPLE.includes(event.type))
      .map(entryOf)
      // Whatever said that the child was there is what staff now doubt.
      .filter(({ at }) => !issue.checking || at >= began);
    return inOrder([{ at: began, text: t('The school began checking its register.') }, ...said]);
  }
  const deliveries = await sql.em.find(
    Delivery,
    { issueId },
    { orderBy: { recipientName: 'asc', channel: 'asc' } },
  );
  const messages = Map.groupBy(deliveries, (delivery) =>
    [delivery.createdAt.toISOString(), describeMessage(delivery)].join('\n'),
  );

  const summaries = await sql.query(
    `select first_alerted_at as at, name as whom
     from summary_line join account on account.id = account_id
     where issue_id = $1 and first_alerted_at is not null order by name`,
    [issueId],
  );

  return inOrder([
    ...marks.map(({ at, to, action, ...mark }) => ({
      at,
      text: describeHappening(studentName, { type: action, ...mark, status: to }),
    })),
    ...events.map(entryOf),
    ...summaries.map(({ at, whom }) => ({
      at: at.toISOString(),
      text: t('Named in a summary for {{whom}}.', { whom }),
    })),
    ...[...messages].map(([key, each]) => {
      const [at = '', message = ''] = key.split('\n');
      const states = [...new Set(each.map(describeDelivery))].join(', ');
      return { at, text: t('{{message}}: {{states}}.', { message, states }) };
    }),
  ]);
}

export async function readIssueDetail(
  sql: Sql,
  caller: Caller,
  issueId: string,
): Promise<IssueDetail> {
  const issue = await findIssue(sql, caller, issueId);
  const guardians = await sql.query(
    // A parent whose own number differs from the school's record is listed with each.
    `select r.name, number.phone, r.address as email, kind = 'emergency' as emergency
     from reachable_contact r join contact c on c.id = r.contact_id,
       lateral (select coalesce(c.phone, r.phone) as phone union select coalesce(r.own_phone, r.phone)) number
     where student_id = $1 and $2 order by emergency, position, number.phone is distinct from c.phone`,
    [issue.studentId, caller.role !== null],
  );
  return { ...issue, guardians, timeline: await readTimeline(sql, issue, sideOfCaller(caller)) };
}
