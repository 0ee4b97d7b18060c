import { afterContradiction, isMissing } from '#domain/issue';
import type { Statement } from '#domain/issue-text';
import { disputeOf, type Voice, withAssurance } from '#domain/safety/voices';
import type { Tx } from '#platform/sql';
import { sendNotice } from '../messages/send-notice.js';
import { applyTransition } from './apply-transition.js';
import { alertOf, recipientsOf } from './audiences.js';
import { type IssueCase, recordEvent, stateOf } from './issue-case.js';

/**
 * Takes down a guardian's word that a missing child is safe. If another guardian's word stands
 * against it, the search goes on, those who can settle it are told, and this gives true.
 */
export async function isContradicted(
  tx: Tx,
  issueCase: IssueCase,
  voice: Voice,
  statement: Statement,
): Promise<boolean> {
  const { issue, approved } = issueCase;
  if (!isMissing(issue)) return false;
  const wasDisputed = disputeOf(issue) !== null;
  Object.assign(issue, withAssurance(issue, voice));
  const dispute = disputeOf(issue);
  if (!dispute) return false;

  await applyTransition(tx, issueCase, afterContradiction(stateOf(issue)), statement);
  if (wasDisputed) return true;
  await recordEvent(tx, issue, { type: 'contradicted', dispute });
  const family = issue.heldUntil && issue.heldUntil > tx.now ? [] : (['guardians'] as const);
  await sendNotice(
    tx,
    { schoolId: issue.schoolId, approved, issue },
    await recipientsOf(issueCase, [...family, 'teacher', 'office']),
    (each) => alertOf(issueCase, each),
  );
  return true;
}
