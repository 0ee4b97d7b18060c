import { count } from '../rig/database.js';
import type { Rig } from '../rig/rig.js';
import type { Mark } from '../traffic/calls.js';
import type { Reply } from '../traffic/journal.js';
import type { Played } from '../traffic/play.js';
import { queuesEmpty } from './queues.js';
import { reconcile } from './reconcile.js';

export function acknowledged({ plan, journal }: Played): Mark[] {
  return journal.replies.flatMap(({ call, status }) =>
    status === 200 ? (plan.calls[call]?.marks ?? []) : [],
  );
}

export function checkNoErrors(
  { report }: Rig,
  replies: Reply[],
  planned = replies.length,
  name = 'No request failed',
): void {
  const failed = replies.filter(({ status }) => status !== 200);
  const statuses = [...new Set(failed.map(({ status }) => status || 'no reply'))].join(', ');
  report.check(
    name,
    failed.length === 0 && replies.length === planned && planned > 0,
    `${replies.length - failed.length} of ${planned} succeeded${statuses && `; others got ${statuses}`}`,
  );
}

export async function checkStored(rig: Rig, marks: Mark[], today: string): Promise<void> {
  const { db, report } = rig;
  const isEmpty = await queuesEmpty(db);
  const parked = await count(db, `outbox where state = 'parked'`);
  report.check('The queues emptied', isEmpty && parked === 0, `${parked} jobs parked`);
  const { marksLost, differences, issuesWrong, statsWrong } = await reconcile(db, marks, today);
  report.check(
    'Every acknowledged mark is stored',
    marksLost === 0 && marks.length > 0,
    `${marks.length} marks, ${marksLost} lost`,
  );
  report.check(
    'Every difference has exactly one issue',
    issuesWrong === 0,
    `${differences} differences, ${issuesWrong} wrong`,
  );
  report.check(
    'The statistics match the marks',
    statsWrong === 0,
    `${statsWrong} registers differ`,
  );
}

/** Mail is at least once, so a crash may repeat one. No ladder's step may ever be queued twice. */
async function checkMail(rig: Rig, { plan, startAt }: Played, mayRepeat: boolean): Promise<void> {
  const { db, report, own } = rig;
  const untold = await count(
    db,
    `unnest($1::uuid[]) as pupil(id) where not exists (
       select from issue join delivery d on d.issue_id = issue.id
       where student_id = pupil.id and d.side = 'parent' and d.state = 'sent' and d.channel <> 'voice')`,
    [[...plan.atOdds.keys()]],
  );
  const sent = await db.query<{ id: string }>(
    `select id from delivery where state = 'sent' and created_at >= $1`,
    [new Date(startAt)],
  );
  const arrivals = sent.map(({ id }) => (own ? (own.sink.received.get(id) ?? 0) : 1));
  const lost = arrivals.filter((times) => times === 0).length;
  report.check(
    'Every family at odds was mailed',
    untold + lost === 0,
    `${plan.atOdds.size - untold} of ${plan.atOdds.size}; ${sent.length} mails sent, ${lost} lost`,
  );
  const repeats = arrivals.filter((times) => times > 1).length;
  const steps = await count(
    db,
    `(select from delivery where content->>'type' = 'alert' and address is not null and channel <> 'voice'
      group by issue_id, issue_round, content->>'kind', channel, address, due_at having count(*) > 1) twice`,
  );
  report.check(
    'No step was sent twice',
    steps === 0 && (mayRepeat || repeats === 0),
    `${steps} steps queued twice${own ? `, ${repeats} mails arrived twice` : ''}`,
  );
}

/** What must hold after any run of a plan. */
export async function checkPlayed(
  rig: Rig,
  played: Played,
  today: string,
  { mailMayRepeat = false, retried = false } = {},
): Promise<void> {
  const { plan, journal, current } = played;
  const replies = journal.replies.filter(({ last }) => last || !retried);
  checkNoErrors(
    rig,
    replies,
    plan.calls.length,
    retried ? 'Every request succeeded in the end' : undefined,
  );
  await checkStored(rig, acknowledged(played), today);
  if (plan.atOdds.size > 0) await checkMail(rig, played, mailMayRepeat);
  const { length: sockets } = plan.listeners;
  if (sockets === 0) return;
  rig.report.check(
    'Every socket is open and current',
    current === sockets,
    `${current} of ${sockets}`,
  );
}
