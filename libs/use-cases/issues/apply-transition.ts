import type { Transition } from '#domain/issue';
import type { IssueHappening, Statement } from '#domain/issue-text';
import { IssueEvent } from '#platform/entities/issues';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { sendAllClear, startLadder } from './alerts.js';
import { type IssueCase, storedState } from './issue-case.js';

/** The one way an issue changes: its state, its timeline, its messages and the dashboards. */
export async function applyTransition(
  tx: Tx,
  issueCase: IssueCase,
  { state, effect }: Transition,
  cause: Statement,
): Promise<void> {
  const { issue } = issueCase;
  const record = (event: IssueHappening): Promise<unknown> =>
    tx.em.insert(IssueEvent, { schoolId: issue.schoolId, issueId: issue.id, at: tx.now, event });

  if (effect === 'raised' || state.kind !== issue.kind) issue.kindSince = tx.now;
  Object.assign(issue, storedState(state));
  if (state.accountedFor) issue.nextStepAt = null;
  // Marks reach the timeline from their own history.
  if (cause.type === 'replied' || cause.type === 'resolved') await record(cause);

  if (effect === 'raised') {
    await record({ type: 'raised', kind: state.kind });
    await startLadder(tx, issueCase);
  } else if (effect === 'cleared') {
    await record({ type: 'cleared' });
    await sendAllClear(tx, issueCase, cause);
  }
  await tx.em.flush();
  announce(tx, issue.schoolId, { issueIds: [issue.id] });
}
