import { isStopQuestion, STOP_MINUTES } from '#domain/stop-question';
import type { Tx } from '#platform/sql';
import { lockIssue } from '../issues/lock-issue.js';
import { declareMissing } from '../sightings/declare-missing.js';
import { readOneWhereabouts } from '../sightings/read-whereabouts.js';
import { missedStop } from './not-at-stop.js';

/** The guardians' time to answer is up. */
export async function checkStop(tx: Tx, { issueId }: { issueId: string }): Promise<void> {
  const issueCase = await lockIssue(tx, issueId);
  if (!issueCase) return;
  const { issue, classId } = issueCase;
  const { schoolId, studentId, date, kindSince } = issue;
  // A question that was asked again has a job of its own.
  const isDue = +tx.now >= +kindSince + STOP_MINUTES * 60_000;
  // A guardian's Resolved is an answer too. The issue then waits for the school's.
  if (issue.accountedFor || issue.parentResolved || !isStopQuestion(issue) || !isDue) return;
  const runId = missedStop(await readOneWhereabouts(tx, studentId, date))?.runId;
  if (runId)
    await declareMissing(tx, { schoolId, rule: 'stop', date, runId }, [{ studentId, classId }]);
}
