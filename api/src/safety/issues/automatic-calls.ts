import type { IssueView } from '#contracts/safety/issues';
import { type CallResult, statusOfCall } from '#domain/messages/calls';

/** SQL: the latest call to each of the family in the open round of issue `i`, as JSON. */
export const CALLS = `case when not i.accounted_for then (
  select json_agg(call order by at) from (
    select distinct on (contact_id) created_at as at, recipient_name as whom, state, failures,
      call_result as "callResult", call_deadline as "callDeadline"
    from delivery
    where issue_id = i.id and issue_round = i.round and channel = 'voice' and side = 'parent'
    order by contact_id, created_at desc) call) end`;

interface StoredCall {
  at: string;
  whom: string | null;
  state: string;
  failures: number;
  callResult: CallResult | null;
  callDeadline: string | null;
}

export function presentCalls(stored: unknown): IssueView['calls'] {
  return ((stored ?? []) as StoredCall[]).map(({ at, whom, ...call }) => ({
    at: new Date(at).toISOString(),
    whom,
    status: statusOfCall(call),
  }));
}
