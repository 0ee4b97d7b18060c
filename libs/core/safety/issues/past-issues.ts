import { Issue } from '#platform/entities/issues';
import type { Tx } from '#platform/sql';
import { recordEvent } from './issue-case.js';

type Facts = 'id' | 'schoolId' | 'studentId' | 'enrolmentId' | 'date' | 'kind' | 'kindSince';

/** For the demo's history: an issue that was raised at `kindSince` and is over. Nobody is told. */
export async function addSettledIssue(
  tx: Tx,
  issue: Pick<Issue, Facts | 'parentStatus' | 'schoolStatus'>,
  clearedAt: Date,
): Promise<void> {
  const settled = { parentResolved: true, schoolResolved: true, accountedFor: true, round: 1 };
  await tx.em.insert(Issue, { ...issue, ...settled });
  await recordEvent(tx, issue, { type: 'raised', kind: issue.kind }, issue.kindSince);
  await recordEvent(tx, issue, { type: 'cleared' }, clearedAt);
}

/** For the demo's reset. */
export async function forgetDayIssues(tx: Tx, schoolId: string, date: string): Promise<void> {
  await tx.em.nativeDelete(Issue, { schoolId, date });
}
