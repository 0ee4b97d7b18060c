import type { Parsed } from '#contracts/routes';
import { addDays, dayIn } from '#domain/days';
import { afterReply, afterResolving, type Answer, SIDE_OF_ANSWER } from '#domain/issue';
import { answerText } from '#domain/issue-text';
import { t } from '#domain/language';
import { enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { overwriteMark } from '#core/attendance/write-marks';
import { applyTransition } from '#core/safety/apply-transition';
import { type IssueCase, stateOf } from '#core/safety/issue-case';
import { lockIssue } from '#core/safety/lock-issue';
import type { Caller } from '../access/caller.js';
import { fieldProblem, notFound } from '../http/problem.js';
import { type Speaker, speakerOf } from './issues.policy.js';
import { findIssue } from './issues.queries.js';

export async function replyToIssue(
  tx: Tx,
  caller: Caller,
  id: string,
  { answer, saidBy }: Parsed<'POST /issues/:id/replies', 'body'>,
): Promise<void> {
  const issueCase = await lockOwnIssue(tx, caller, id);
  const { side, ...speaker } = speakerOf(caller, saidBy);
  if (side !== SIDE_OF_ANSWER[answer]) {
    const why =
      side === 'parent'
        ? t('Only the school can say that a child is there')
        : t("That answer is a guardian's. To record it, name them in saidBy.");
    throw fieldProblem('forbidden', 'answer', why);
  }
  // The mark is the family's, whoever took the call.
  await applyReply(tx, issueCase, answer, speaker, saidBy ? null : caller.accountId);
}

/** The caller holds the issue's lock, and has checked that the speaker may give this answer. */
export async function applyReply(
  tx: Tx,
  issueCase: IssueCase,
  answer: Answer,
  speaker: Omit<Speaker, 'side'>,
  accountId: string | null,
): Promise<void> {
  const side = SIDE_OF_ANSWER[answer];
  const { issue, classId, about, timeZone } = issueCase;
  const { schoolId, studentId, enrolmentId, date } = issue;
  // Someone answering last night's alert after midnight is still speaking of a live absence.
  const lastLiveDay = issue.accountedFor || issue.kind === 'mismatch' ? date : addDays(date, 1);
  const transition = afterReply(stateOf(issue), answer, dayIn(tx.now, timeZone) > lastLiveDay);

  const status = transition.state.marks[side];
  const marking = { schoolId, date, side, accountId };
  const reason = `${accountId ? t('Replied') : t('{{by}} said', { by: speaker.by })} “${answerText(about.pupil, answer)}”`;
  if (
    status &&
    (await overwriteMark(
      tx,
      marking,
      { studentId, enrolmentId, name: about.pupil, status },
      reason,
    ))
  ) {
    enqueue(tx, schoolId, 'compare', { classId, date, studentId });
  }
  await applyTransition(tx, issueCase, transition, { type: 'replied', answer, ...speaker });
  await tx.em.flush();
}

export async function resolveIssue(
  tx: Tx,
  caller: Caller,
  id: string,
  { resolved, saidBy }: Parsed<'PATCH /issues/:id', 'body'>,
): Promise<void> {
  const issueCase = await lockOwnIssue(tx, caller, id);
  const speaker = speakerOf(caller, saidBy);
  const { issue } = issueCase;
  if (issue[`${speaker.side}Resolved`] === resolved) return;
  const transition = afterResolving(stateOf(issue), speaker.side, resolved);
  await applyTransition(tx, issueCase, transition, { type: 'resolved', resolved, ...speaker });
  await tx.em.flush();
}

export async function lockOwnIssue(tx: Tx, caller: Caller, id: string): Promise<IssueCase> {
  await findIssue(tx, caller, id);
  const issueCase = await lockIssue(tx, id);
  if (!issueCase) throw notFound('Issue');
  return issueCase;
}
