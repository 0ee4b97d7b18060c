import { wasSeenAtSchool } from '#domain/marks';
import { afterContradiction, isMissing } from '#domain/safety/issue';
import type { Statement } from '#domain/statements';
import {
  disputeOf,
  isSamePerson,
  type Voice,
  withAlarm,
  withAssurance,
} from '#domain/safety/voices';
import type { Issue } from '#platform/entities/issues';
import type { Tx } from '#platform/sql';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { applyTransition } from './apply-transition.js';
import { alertOf, recipientsOf } from '../ladder/audiences.js';
import { type IssueCase, recordEvent, stateOf } from './issue-case.js';
import { lockIssue } from './lock-issue.js';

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
  if (issue.causes.includes('marks') && !wasSeenAtSchool(issue.schoolStatus ?? null))
    await addSecondMarks(tx, issue);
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

/** A guardian who marks a missing child present no longer says that all is well, if they did. */
export async function takeBackAssurance(tx: Tx, issueId: string, accountId: string): Promise<void> {
  const assured = await tx.query(
    `select from issue where id = $1 and kind = 'missing' and not accounted_for and assurances @> $2`,
    [issueId, JSON.stringify([{ accountId }])],
  );
  const issueCase = assured.length > 0 && (await lockIssue(tx, issueId));
  if (!issueCase || !isMissing(issueCase.issue)) return;
  const { issue } = issueCase;
  const voice = issue.assurances.find((each) => each.accountId === accountId);
  if (!voice) return;
  Object.assign(issue, withAlarm(issue, voice));
  const statement = { type: 'resolved', resolved: false, side: 'parent', by: voice.name } as const;
  await applyTransition(tx, issueCase, afterContradiction(stateOf(issue)), statement);
}

/** A second guardian's "present" changes no mark, so only the history shows that they said it. */
async function addSecondMarks(tx: Tx, issue: Issue): Promise<void> {
  const marked = await tx.query(
    `select distinct a.name, a.id as account_id, true as by_mark
     from mark m
     join mark_history h using (student_id, date, side, status)
     join account a on a.id = h.marked_by
     where (m.student_id, m.date, m.side) = ($1, $2, 'parent') and m.status in ('present', 'half-day')
       and h.action = 'marked' and h.marked_at > m.marked_at`,
    [issue.studentId, issue.date],
  );
  const fresh = marked.filter((each) => !issue.alarms.some((alarm) => isSamePerson(alarm, each)));
  issue.alarms = [...issue.alarms, ...fresh];
}
