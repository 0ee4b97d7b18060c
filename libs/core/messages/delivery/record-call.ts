import { CALL_RESULTS, type CallResult } from '#domain/messages/calls';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';

// A call is under way while it has a `call_deadline`. Once that is null, nothing sets it again.

interface Changed {
  schoolId: string | null;
  issueId: string | null;
  callDeadline: Date | null;
}

/** Has the worker see who is to be rung next: now if the call is over, and otherwise at its deadline. */
export function bookNextCall(tx: Tx, { schoolId, issueId, callDeadline }: Changed): void {
  if (schoolId && issueId) enqueue(tx, schoolId, 'ring-next', { issueId }, callDeadline ?? tx.now);
}

/** Twilio has taken the call, and should report its end within that time. */
export async function recordPlaced(tx: Tx, id: string, seconds: number): Promise<void> {
  const changed = await tx.query(
    `update delivery set call_deadline = $2::timestamptz + make_interval(secs => $3)
     where id = $1 and call_deadline is not null and call_result is null
     returning school_id, issue_id, call_deadline`,
    [id, tx.now, seconds],
  );
  for (const call of changed) bookNextCall(tx, call);
}

/**
 * Safe to repeat, and in any order: of two results, the one that says more stands. With `secondsLeft`
 * the call is still going on, and otherwise it is over.
 */
export async function recordCallResult(
  tx: Tx,
  id: string,
  result: CallResult | null,
  secondsLeft?: number,
): Promise<void> {
  const changed = await tx.query(
    `with news as (
       select id, coalesce(array_position($3, $2::text), 0)
         > coalesce(array_position($3, call_result), 0) as is_more
       from delivery where id = $1 and channel = 'voice' for no key update)
     update delivery d set call_result = case when is_more then $2 else call_result end,
       call_deadline = case when call_deadline is not null
         then $4::timestamptz + make_interval(secs => $5) end,
       -- A call that Twilio reports on was made, though our request for it may have timed out.
       state = case when $2 <> 'unknown' then 'sent' else state end,
       sent_at = case when $2 <> 'unknown' then coalesce(sent_at, $4) else sent_at end
     from news where d.id = news.id and (is_more or $5::float8 is null and call_deadline is not null)
     returning school_id, issue_id, call_deadline`,
    [id, result, CALL_RESULTS, tx.now, secondsLeft],
  );
  for (const call of changed) {
    const { schoolId, issueId } = call;
    bookNextCall(tx, call);
    if (schoolId && issueId) announce(tx, schoolId, { issueIds: [issueId] });
  }
}

/**
 * Gives up on an issue's calls that are past their deadline, and on those of any round but `openRound`
 * that nobody has picked up. Twilio is asked to stop those that may still be waiting or ringing.
 */
export async function giveUpCalls(tx: Tx, issueId: string, openRound: number): Promise<void> {
  const ended = await tx.query(
    `update delivery set call_deadline = null,
       state = case when state <> 'queued' then state when failures > 0 then 'failed' else 'withheld' end,
       hindrance = case when state = 'queued' and failures = 0 and expires_at <= $3
         then 'expired' else hindrance end
     where issue_id = $1 and call_deadline is not null and (call_deadline <= $3
       or issue_round <> $2 and call_result is null and content->>'type' = 'alert')
     returning id, school_id, state = 'sent' and call_result is null as may_ring`,
    [issueId, openRound, tx.now],
  );
  for (const { id, schoolId, mayRing } of ended) {
    if (mayRing) enqueue(tx, schoolId, 'cancel-call', { deliveryId: id });
    if (schoolId) announce(tx, schoolId, { issueIds: [issueId] });
  }
}
