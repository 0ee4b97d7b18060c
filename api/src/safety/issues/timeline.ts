import type { IssueDetail, IssueView } from '#contracts/safety/issues';
import { describeHappening, type IssueHappening } from '#domain/safety/issue-text';
import { t } from '#domain/language';
import { describeCall, statusOfCall } from '#domain/messages/calls';
import type { Side } from '#domain/marks';
import { describeHindrance, statusOf } from '#domain/messages/receipts';
import { isHeldFrom } from '#domain/safety/alarm';
import { IssueEvent } from '#platform/entities/issues';
import { Delivery } from '#platform/entities/messages';
import type { Sql } from '#platform/sql';
import { NO_EMERGENCY_CONTACT } from '#core/messages/delivery/recipients';
import { readOneWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { goesBeyondMarks } from '#domain/causes';
import { readMarkHistory } from '../../attendance/marks/pupil.queries.js';
import { presentSighting, sightingsFor } from '../sightings/whereabouts.queries.js';

type Progress = Pick<Delivery, 'state' | 'channel' | 'failures'> &
  Partial<Pick<Delivery, 'deliveredAt' | 'readAt' | 'hindrance'>>;

export function describeDelivery(delivery: Progress): string {
  const outcome = describeStatus(delivery);
  const { hindrance } = delivery;
  return hindrance ? `${outcome} (${describeHindrance(hindrance)})` : outcome;
}

function describeStatus(delivery: Progress): string {
  const { channel, failures } = delivery;
  const by = {
    mail: t('mail'),
    sms: 'SMS',
    push: t('push'),
    whatsapp: 'WhatsApp',
    voice: t('call'),
  }[channel];
  // "The SMS" is a message, but "the WhatsApp" is not.
  const thing = { by: channel === 'whatsapp' ? t('WhatsApp message') : by };
  switch (statusOf(delivery)) {
    case 'queued':
      return failures > 0
        ? t('the {{by}} failed, and is being tried again', thing)
        : t('{{by}} waiting to be sent', thing);
    case 'no-address':
      return t('not sent, as the school has no address that reaches them');
    case 'sent':
      return t('sent by {{by}}', { by });
    case 'delivered':
      return t('delivered by {{by}}', { by });
    case 'read':
      return t('read on {{by}}', { by });
    case 'failed':
      return t('the {{by}} could not be delivered', thing);
    case 'withheld':
      return t('{{by}} not sent', thing);
  }
}

function describeProgress(delivery: Delivery): string {
  return delivery.channel === 'voice'
    ? describeCall(statusOfCall(delivery))
    : describeDelivery(delivery);
}

function describeMessage({ content, recipientName, channel }: Delivery): string {
  const whom =
    recipientName === NO_EMERGENCY_CONTACT
      ? t('an emergency contact')
      : (recipientName ?? t('the family'));
  if (channel === 'voice')
    return content.type === 'alert'
      ? t('Call to {{whom}}', { whom })
      : t('All-clear call to {{whom}}', { whom });
  if (content.type === 'alert') return t('Alert to {{whom}}', { whom });
  return content.type === 'all-clear'
    ? t('All-clear to {{whom}}', { whom })
    : t('Notice to {{whom}}', { whom });
}

const SAID_BY_PEOPLE: IssueHappening['type'][] = ['note', 'notice', 'replied'];

/** A guard reads nothing of marks, notes or messages. */
function isForGuards(event: IssueHappening): boolean {
  if (event.type === 'raised') return event.kind === 'missing';
  return ['replied', 'resolved', 'cleared'].includes(event.type);
}

const inOrder = (entries: IssueDetail['timeline']) =>
  entries.sort((a, b) => a.at.localeCompare(b.at));

/** Both sides and a reply link read much the same timeline, so it names people but never addresses. */
export async function readTimeline(
  sql: Sql,
  issue: IssueView,
  reader: Side | 'guard' = 'parent',
): Promise<IssueDetail['timeline']> {
  const { id: issueId, studentId, studentName, date } = issue;
  const marks = await readMarkHistory(sql, studentId, date);
  const stored = await sql.em.find(IssueEvent, { issueId }, { orderBy: { id: 'asc' } });
  // A WhatsApp text is written to the school, and may be about a child of another household.
  const events = stored.filter(({ event }) => reader === 'school' || event.type !== 'texted');
  const entryOf = ({ at, event }: (typeof events)[number]) => ({
    at: at.toISOString(),
    text: describeHappening(studentName, event),
  });
  const side = reader === 'guard' ? 'school' : reader;
  if (isHeldFrom(issue, side)) {
    // A family reads the rest once the school has finished checking.
    const doubt = issue.checking ? marks.findLast(({ action }) => action === 'disputed') : null;
    const began = doubt?.at ?? issue.since;
    const said = events
      .filter(({ event }) => SAID_BY_PEOPLE.includes(event.type))
      .map(entryOf)
      // Whatever said that the child was there is what staff now doubt.
      .filter(({ at }) => !issue.checking || at >= began);
    const text = goesBeyondMarks(issue)
      ? t('The school began checking.')
      : t('The school began checking its register.');
    return inOrder([{ at: began, text }, ...said]);
  }
  // A reply is stored as a sighting too, and is told once.
  const replies = events.filter(({ event }) => event.type === 'replied').map(({ at }) => +at);
  const sightings = sightingsFor(await readOneWhereabouts(sql, studentId, date), side)
    .filter(({ arrivedAt }) => !replies.includes(+arrivedAt))
    .map((each) => presentSighting(studentName, each))
    .map(({ at, text, voided }) => ({
      at,
      text: voided ? t('{{text}} Voided: {{reason}}', { text, reason: voided.reason }) : text,
    }));
  if (reader === 'guard')
    return inOrder([
      ...sightings,
      ...events.filter(({ event }) => isForGuards(event)).map(entryOf),
    ]);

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
    ...sightings,
    ...events.map(entryOf),
    ...summaries.map(({ at, whom }) => ({
      at: at.toISOString(),
      text: t('Named in a summary for {{whom}}.', { whom }),
    })),
    ...[...messages].map(([key, each]) => {
      const [at = '', message = ''] = key.split('\n');
      const states = [...new Set(each.map(describeProgress))].join(', ');
      return { at, text: t('{{message}}: {{states}}.', { message, states }) };
    }),
  ]);
}
