import { forRequest } from '#platform/request-id';
import type { Tx } from '#platform/sql';
import { lockIssues } from '#core/safety/issues/lock-issue';
import { ringNext } from '#core/safety/ladder/ring-next';
import { limitSharedWait, type Task } from '../../relay/handler.js';

export async function ringNextForEach(tx: Tx, tasks: Task<'ring-next'>[]): Promise<void> {
  await limitSharedWait(tx, tasks);
  const byIssue = Map.groupBy(tasks, ({ payload }) => payload.issueId);
  // Each call books a look at its deadline, and by then most have nothing left to do.
  const busy = await tx.query(
    `select id from issue where id = any($1) and (ringing is not null
       or exists (select from delivery where issue_id = issue.id and call_deadline is not null))`,
    [[...byIssue.keys()]],
  );
  for (const issueCase of await lockIssues(
    tx,
    busy.map(({ id }) => id),
  )) {
    const [task] = byIssue.get(issueCase.issue.id) ?? [];
    await forRequest(task?.requestId, () => ringNext(tx, issueCase));
  }
}
