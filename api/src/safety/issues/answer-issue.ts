import type { Parsed } from '#contracts/routes';
import {
  afterReply,
  afterResolving,
  afterTakingBack,
  type Answer,
  isMissing,
  SIDE_OF_ANSWER,
  type Transition,
} from '#domain/safety/issue';
import { answerText } from '#domain/safety/issue-text';
import { t } from '#domain/language';
import { wasSeenAtSchool } from '#domain/marks';
import { isStillLive } from '#domain/safety/answering-time';
import { disputeOf, NO_VOICES, type Voice, withAlarm, withAssurance } from '#domain/safety/voices';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { isBeingChecked } from '#core/attendance/marks/mark-sql';
import { overwriteMark } from '#core/attendance/marks/write-marks';
import { applyTransition } from '#core/safety/issues/apply-transition';
import { isContradicted } from '#core/safety/issues/contradiction';
import { type IssueCase, stateOf } from '#core/safety/issues/issue-case';
import { lockIssue } from '#core/safety/issues/lock-issue';
import type { Caller } from '../../http/caller.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { findVoice } from './find-voice.js';
import { speakerOf } from './issues.policy.js';
import { findIssue } from './issues.queries.js';

export interface Replier {
  by: string;
  recordedBy?: string;
  /** Whose mark it becomes. Null for a guardian with no account, or one on the phone. */
  accountId: string | null;
  /** Null for staff who speak for the school. */
  voice: Voice | null;
}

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
  await applyReply(tx, issueCase, answer, {
    ...speaker,
    accountId: saidBy ? null : caller.accountId,
    voice: side === 'parent' ? await findVoice(tx, issueCase.issue, caller, saidBy) : null,
  });
}

/** The caller holds the issue's lock, and has checked that the speaker may give this answer. */
export async function applyReply(
  tx: Tx,
  issueCase: IssueCase,
  answer: Answer,
  { accountId, voice, ...speaker }: Replier,
): Promise<void> {
  const side = SIDE_OF_ANSWER[answer];
  const { issue, classId, about } = issueCase;
  const { schoolId, studentId, enrolmentId, date } = issue;
  const statement = { type: 'replied', answer, ...speaker } as const;
  if (voice && answer === 'at-home' && (await isContradicted(tx, issueCase, voice, statement)))
    return tx.em.flush();

  const transition = transitionOf(tx, issueCase, answer);
  if (voice) Object.assign(issue, answer === 'at-home' ? NO_VOICES : withAlarm(issue, voice));
  else if (answer === 'not-here') issue.assurances = [];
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
  // Agreeing with a mark that staff dispute is no all-clear. It is compared once they have looked.
  const waits = issue.kind === 'mismatch' && (await isMarkDisputed(tx, issueCase));
  const noted = { state: stateOf(issue), effect: 'noted' } as const;
  await applyTransition(tx, issueCase, waits ? noted : transition, statement);
  await tx.em.flush();
}

async function isMarkDisputed(tx: Tx, { issue: { studentId, date } }: IssueCase): Promise<boolean> {
  const found = await tx.query(`select where ${isBeingChecked('$1::uuid', '$2::date')}`, [
    studentId,
    date,
  ]);
  return found.length > 0;
}

function transitionOf(tx: Tx, { issue, timeZone }: IssueCase, answer: Answer): Transition {
  const state = stateOf(issue);
  const isLive = isStillLive(issue, tx.now, timeZone);
  if (answer !== 'not-here') return afterReply(state, answer, !isLive);
  // Said twice, or by two people.
  if (!wasSeenAtSchool(state.marks.school)) return { state, effect: 'noted' };
  if (issue.accountedFor && issue.schoolStatusBefore && isLive)
    return afterTakingBack(state, issue.schoolStatusBefore);
  throw new Problem('locked', t('There is no answer to take back. Correct the mark instead.'));
}

export async function resolveIssue(
  tx: Tx,
  caller: Caller,
  id: string,
  { resolved, saidBy }: Parsed<'PATCH /issues/:id', 'body'>,
): Promise<void> {
  const issueCase = await lockOwnIssue(tx, caller, id);
  const speaker = speakerOf(caller, saidBy);
  const { issue, timeZone } = issueCase;
  const { side, by } = speaker;
  const statement = { type: 'resolved', resolved, ...speaker } as const;
  const dispute = isMissing(issue) ? disputeOf(issue) : null;
  // In a dispute the family's flag stays unset, so "unresolved" takes back the speaker's own word.
  if (issue[`${side}Resolved`] === resolved && !(dispute && side === 'parent')) return;

  if (side === 'parent') {
    const voice = await findVoice(tx, issue, caller, saidBy);
    if (!resolved) Object.assign(issue, withAssurance(issue, voice, false));
    else if (await isContradicted(tx, issueCase, voice, statement)) return tx.em.flush();
  }
  const agrees = dispute && side === 'school' && resolved;
  const state = { ...stateOf(issue), ...(agrees && { parentResolved: true }) };
  const transition = afterResolving(state, side, resolved, !isStillLive(issue, tx.now, timeZone));
  if (transition.effect === 'raised') issue.assurances = [];
  const cause = agrees ? ({ type: 'agreed', by, with: dispute.safe } as const) : statement;
  await applyTransition(tx, issueCase, transition, cause);
  await tx.em.flush();
}

export async function lockOwnIssue(tx: Tx, caller: Caller, id: string): Promise<IssueCase> {
  await findIssue(tx, caller, id);
  const issueCase = await lockIssue(tx, id);
  if (!issueCase) throw notFound('Issue');
  return issueCase;
}
