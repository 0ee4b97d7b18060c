import type { Rig } from '../rig/rig.js';
import type { Played } from '../traffic/play.js';

/** By nearest rank. NaN of no values, which meets no target. */
export function percentile(values: number[], p: number): number {
  return (
    [...values].sort((a, b) => a - b)[Math.max(0, Math.ceil((values.length * p) / 100) - 1)] ?? NaN
  );
}

export function spread(ms: number[]): string {
  const parts = [50, 95, 99].map((p) => `p${p} ${Math.round(percentile(ms, p))}`);
  return `${parts.join(', ')} ms, of ${ms.length}`;
}

export function replyTimes({ plan, journal }: Played, method: 'GET' | 'PUT'): number[] {
  return journal.replies
    .filter(({ call }) => plan.calls[call]?.method === method)
    .map(({ sentAt, at }) => at - sentAt);
}

/** How long after its planned time each call was made. A slow server holds up the later ones. */
export function lateness({ plan, journal, startAt }: Played): number[] {
  return journal.replies.map(({ call, sentAt }) => sentAt - startAt - (plan.calls[call]?.at ?? 0));
}

/** For each pupil at odds, when the later of the two marks was sent. */
function secondMarks({ plan, journal }: Played): Map<string, number> {
  const times = new Map<string, number>();
  for (const { call, sentAt } of journal.replies) {
    for (const { studentId } of plan.calls[call]?.marks ?? []) {
      if (plan.atOdds.has(studentId))
        times.set(studentId, Math.max(times.get(studentId) ?? 0, sentAt));
    }
  }
  return times;
}

/** Until the event that brought the issue to the parent. Infinity if none did. */
export function markToSocket(played: Played): number[] {
  const { plan, journal } = played;
  const marked = secondMarks(played);
  return plan.listeners.flatMap(({ pupilId = '' }, i) => {
    const kind = plan.atOdds.get(pupilId);
    const heard = journal.sockets[i]?.updates.find(({ shown }) => shown === kind);
    return kind ? (heard?.at ?? Infinity) - (marked.get(pupilId) ?? 0) : [];
  });
}

/** Until the mail server had accepted the parent's first alert of that kind. */
export async function markToMail({ db }: Rig, played: Played): Promise<number[]> {
  const rows = await db.query<{ student_id: string; sent_at: Date }>(
    `select student_id, min(d.sent_at) as sent_at
     from issue join delivery d on d.issue_id = issue.id
     where student_id = any($1) and d.side = 'parent' and d.state = 'sent' and d.channel = 'mail'
       and d.content->>'kind' = issue.kind
     group by student_id`,
    [[...played.plan.atOdds.keys()]],
  );
  const sent = new Map(rows.map((row) => [row.student_id, row.sent_at.getTime()]));
  return [...secondMarks(played)].map(([id, at]) => (sent.get(id) ?? Infinity) - at);
}
