import { announce } from '#platform/outbox/enqueue';
import { forRequest } from '#platform/request-id';
import type { Tx } from '#platform/sql';
import { climbLadder } from '#core/safety/ladder/ladder';
import { lockIssues } from '#core/safety/issues/lock-issue';
import { limitSharedWait, type Task } from '../../relay/handler.js';

export async function ladderSteps(tx: Tx, tasks: Task<'ladder-step'>[]): Promise<void> {
  await limitSharedWait(tx, tasks);
  const byIssue = Map.groupBy(tasks, ({ payload }) => payload.issueId);
  for (const issueCase of await lockIssues(tx, [...byIssue.keys()])) {
    const { id, schoolId } = issueCase.issue;
    const own = byIssue.get(id) ?? [];
    const familyNow = own.some(({ payload }) => payload.familyNow);
    if (await forRequest(own[0]?.requestId, () => climbLadder(tx, issueCase, familyNow)))
      announce(tx, schoolId, { issueIds: [id] });
  }
}
