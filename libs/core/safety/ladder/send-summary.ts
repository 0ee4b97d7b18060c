import { channelsFor, isTextChannel } from '#domain/messages/channels';
import type { IssueKind } from '#domain/issue-kinds';
import type { Notice, SummaryTopic } from '#domain/messages/notices';
import type { Row, Tx } from '#platform/sql';
import type { Recipient, StaffMember } from '../../messages/delivery/recipients.js';
import { type Route } from '../../messages/delivery/routes.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { alertOf } from './audiences.js';
import { casesOf } from '../issues/issue-case.js';
import { CLASS_NAME } from '../../school/roster/class-name-sql.js';

interface Reader {
  schoolId: string;
  accountId: string;
  /** Undefined for someone who has left the staff, whose lines are dropped. */
  person: StaffMember | undefined;
}

/** SQL. A line that an issue's own transaction is changing is left for the next run. */
const TAKEN = `taken as (
  update summary_line set waiting = null where id in (
    select id from summary_line where school_id = $1 and account_id = $2 and waiting = $3
    for update skip locked)
  returning *)`;

/** Leaves out the lines that have stopped being true. */
const TAKE_LINES = `with ${TAKEN}
  select taken.id, issue_id, i.student_id, school.name as school, i.date, statement, alerted_as,
    student.name || ' (' || ${CLASS_NAME} || ')' as text
  from taken
  join issue i on i.id = issue_id
  join student on student.id = i.student_id
  join enrolment e on e.id = i.enrolment_id
  join class on class.id = e.class_id
  join school on school.id = i.school_id
  where case when $3 = 'all-clear' then i.accounted_for else not i.accounted_for and i.kind = $3 end
  order by text` as const;

export async function sendSummary(
  tx: Tx,
  { schoolId, accountId, person }: Reader,
  topic: Exclude<SummaryTopic, 'hold'>,
): Promise<void> {
  const taken = await tx.query(TAKE_LINES, [schoolId, accountId, topic]);
  if (!person) return;
  const all = taken.filter(({ studentId }) => !person.barredFrom.includes(studentId));
  for (const lines of Map.groupBy(all, ({ date }) => date).values()) {
    // A message about one child is an ordinary alert, with a delivery on the issue's timeline.
    const isSummary = topic === 'unexplained' || (topic !== 'all-clear' && lines.length > 1);
    await tx.query(
      `update summary_line set told = $2, told_at = $3,
         alerted_as = case when $4 then $2 when $2 <> 'all-clear' then alerted_as end,
         first_alerted_at = coalesce(first_alerted_at, case when $4 then $3::timestamptz end)
       where id = any($1)`,
      [lines.map(({ id }) => id), topic, tx.now, isSummary],
    );
    await sendLines(tx, schoolId, person, topic, lines);
  }
}

async function sendLines(
  tx: Tx,
  schoolId: string,
  person: Recipient,
  topic: Exclude<SummaryTopic, 'hold'>,
  lines: Row<typeof TAKE_LINES>[],
): Promise<void> {
  const [first] = lines;
  if (!first) return;
  const facts = { school: first.school, date: first.date, pupils: lines.map(({ text }) => text) };
  const alert = (kind: IssueKind): Notice =>
    kind === 'unexplained' ? { type: 'digest', ...facts } : { type: 'summary', kind, ...facts };
  // An all-clear goes the ways that its summary went.
  const wasMissing = lines.some(({ alertedAs }) => alertedAs === 'missing');
  const channels = channelsFor(alert(wasMissing ? 'missing' : 'mismatch'), person.choices);
  const went = channels.filter((channel) => wasMissing || !isTextChannel(channel));
  const only = ({ channel }: Route): boolean =>
    topic !== 'all-clear' || went.some((each) => each === channel);
  const sending = { schoolId, approved: true, only };

  if (lines.length === 1 && topic !== 'unexplained') {
    const [issueCase] = await casesOf(tx, [first.issueId]);
    if (!issueCase) return;
    const { issue, about } = issueCase;
    const { date, statement } = first;
    return sendNotice(tx, { ...sending, issue }, [person], () =>
      topic === 'all-clear' && statement
        ? { type: 'all-clear', ...about, date, side: 'school', statement }
        : alertOf(issueCase, person),
    );
  }
  const notice: Notice =
    topic === 'all-clear'
      ? { type: 'summary-clear', ...facts, ...(await countOpen(tx, schoolId, person, first.date)) }
      : alert(topic);
  const about = (): string[] => lines.map(({ studentId }) => studentId);
  await sendNotice(tx, { ...sending, about }, [person], () => notice);
}

async function countOpen(
  tx: Tx,
  schoolId: string,
  { accountId }: Recipient,
  date: string,
): Promise<{ stillOpen: number; stillMissing: number }> {
  const [counts] = await tx.query(
    `select count(*)::int as still_open, count(*) filter (where kind = 'missing')::int as still_missing
     from summary_line join issue on issue.id = issue_id
     where account_id = $1 and issue.school_id = $3 and date = $2 and told is not null
       and not accounted_for`,
    [accountId, date, schoolId],
  );
  return counts ?? { stillOpen: 0, stillMissing: 0 };
}

export async function sendHolds(tx: Tx, { schoolId, accountId, person }: Reader): Promise<void> {
  const holds = await tx.query(
    `with ${TAKEN}
     select taken.id, school.name as school, date, ${CLASS_NAME} as class_name, absent
     from taken
     join hold on hold.id = hold_id
     join class on class.id = hold.class_id
     join school on school.id = hold.school_id
     where ends_at > $4 order by hold.created_at`,
    [schoolId, accountId, 'hold', tx.now],
  );
  const [first] = holds;
  if (!person || !first) return;
  await tx.query(`update summary_line set told = 'hold', told_at = $2 where id = any($1)`, [
    holds.map(({ id }) => id),
    tx.now,
  ]);
  const absent = holds.reduce((sum, each) => sum + each.absent, 0);
  const facts = { school: first.school, date: first.date, absent };
  await sendNotice(tx, { schoolId, approved: true }, [person], () =>
    holds.length === 1
      ? { type: 'hold', ...facts, className: first.className }
      : { type: 'holds', ...facts, classes: holds.map(({ className }) => className) },
  );
}
