import { isMissing, type Transition } from '#domain/safety/issue';
import type { Statement } from '#domain/statements';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { announceBuses } from '../../school/buses/save-buses.js';
import { sendAllClear } from '../ladder/all-clear.js';
import { type IssueCase, recordEvent, storedState } from './issue-case.js';
import { climbLadder, startLadder } from '../ladder/ladder.js';

/**
 * The one way an issue changes: its state, its timeline, its messages and the dashboards.
 * `since` is when the cause happened, which a ladder counts from.
 */
export async function applyTransition(
  tx: Tx,
  issueCase: IssueCase,
  { state, effect, causes, endedBy }: Transition,
  cause: Statement,
  since = tx.now,
): Promise<void> {
  const { issue } = issueCase;
  if (effect === 'raised' || state.kind !== issue.kind) issue.kindSince = since;
  if (effect === 'cleared') {
    const isSchoolsDoing = state.marks.school !== issue.schoolStatus;
    issue.schoolStatusBefore = isSchoolsDoing ? issue.schoolStatus : null;
    issue.clearedAt = tx.now;
    issue.endedBy = endedBy ?? null;
    if (isMissing(issue) && !endedBy) issue.answeredAt = tx.now;
  }
  // Marks that come to disagree end a hold. `raiseSearches` decides that for other evidence.
  const isUrgent = causes?.includes('marks') && !issue.causes.includes('marks');
  if (effect === 'raised') issue.endedBy = null;
  if (causes) issue.causes = causes;
  else if (effect === 'raised')
    Object.assign(issue, { causes: ['marks'], evidence: null, reporterIds: [] });
  Object.assign(issue, storedState(state));
  if (state.accountedFor)
    Object.assign(issue, { nextStepAt: null, callListedAt: null, ownerId: null, heldUntil: null });
  if (effect !== 'noted') issue.ringing = null;
  // Marks reach the timeline from their own history.
  if (cause.type === 'replied' || cause.type === 'resolved' || cause.type === 'agreed')
    await recordEvent(tx, issue, cause);

  if (effect === 'raised') {
    await recordEvent(tx, issue, { type: 'raised', kind: state.kind }, since);
    Object.assign(issue, { toldFamilyThrough: -1, toldStaffThrough: -1, nextStepAt: null });
    if (state.kind === 'mismatch') issue.heldUntil = null;
    await startLadder(tx, issueCase);
  } else if (effect === 'cleared') {
    await recordEvent(tx, issue, { type: 'cleared' });
    await sendAllClear(tx, issueCase, cause);
    issue.round += 1;
  } else if (isUrgent && issue.heldUntil) {
    issue.heldUntil = tx.now;
    await climbLadder(tx, issueCase, true);
  }
  announce(tx, issue.schoolId, { issueIds: [issue.id] });
  // A crew hears of no issue, but its list shows who is being searched for.
  if (effect !== 'noted') announceBuses(tx, issue.schoolId, issueCase.busIds);
}
