import { type Due, dueSteps, HOLD_SECONDS, stepsFor, stepsOf } from '#domain/safety/ladder';
import { dueToRing } from '#domain/safety/ringing';
import { isForStaffOnly } from '#domain/safety/search';
import { ONE_BY_ONE } from '#domain/messages/notices';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { NO_EMERGENCY_CONTACT, NOBODY } from '../../messages/delivery/recipients.js';
import { routesTo, withOptIns } from '../../messages/delivery/routes.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { alertOf, recipientsOf } from './audiences.js';
import { type IssueCase, recordEvent } from '../issues/issue-case.js';
import { putOnCallList, recordClimb, startRinging } from '../issues/ladder-progress.js';
import { addAlertLines } from './summary-lines.js';

export async function startLadder(tx: Tx, issueCase: IssueCase): Promise<void> {
  const { issue, approved } = issueCase;
  if (issue.kind !== 'mismatch') {
    const guardians = await withOptIns(tx, await recipientsOf(issueCase, ['guardians']));
    const reached = guardians.some(
      (each) => routesTo(tx, each, alertOf(issueCase, each)).length > 0,
    );
    if (!reached || !approved) await putOnCallList(tx, issue, true);
    if (isForStaffOnly(issue.heldUntil)) await recordEvent(tx, issue, { type: 'staff-only' });
    else if (issue.heldUntil && issue.heldUntil > tx.now)
      await recordEvent(tx, issue, { type: issue.evidence ? 'looking' : 'held' });
  }
  await climbLadder(tx, issueCase);
}

/**
 * Sends whatever has fallen due, as one message to each address, and sets the next deadline.
 * It goes by the clock and the issue alone, so it is safe to run early, late or twice.
 * With `familyNow`, the family's first step goes though it is not due yet.
 * Says whether a dashboard has anything new to show.
 */
export async function climbLadder(
  tx: Tx,
  issueCase: IssueCase,
  familyNow = false,
): Promise<boolean> {
  const { issue, ladders, dayEndsAt } = issueCase;
  if (issue.accountedFor) return false;
  const start = issue.kindSince.getTime();
  const secondsAt = (time: Date): number => (time.getTime() - start) / 1000;
  const timeOf = (seconds: number): Date => new Date(start + Math.round(seconds * 1000));
  // Another process's clock may be a little behind the one that raised the issue.
  const elapsed = Math.max(0, secondsAt(tx.now));
  const steps = stepsOf(ladders, issue.kind, secondsAt(dayEndsAt));
  const familySteps = stepsFor(steps, 'parent');

  const heldUntil = secondsAt(issue.heldUntil ?? issue.kindSince);
  const isHeld = heldUntil > elapsed && !familyNow;
  const familyElapsed = Math.max(elapsed, familyNow ? (familySteps[0]?.afterSeconds ?? 0) : 0);
  const counts = issue.stepsTold ?? null;
  const family = dueSteps(
    familySteps,
    { through: issue.toldFamilyThrough, counts },
    isHeld ? -1 : familyElapsed,
  );
  const staff = dueSteps(
    stepsFor(steps, 'school'),
    { through: issue.toldStaffThrough, counts },
    elapsed,
  );
  const isReleased = !isHeld && Boolean(issue.heldUntil);
  // Punctuality is measured from the end of an ordinary hold, even if a stopped worker made it longer.
  const excused = Math.min(heldUntil, HOLD_SECONDS);
  const dueAt = timeOf(Math.min(elapsed, Math.max(family.first ?? 0, excused)));
  const releaseAt = isForStaffOnly(issue.heldUntil) ? Infinity : heldUntil;
  const next = Math.min(isHeld ? releaseAt : (family.next ?? Infinity), staff.next ?? Infinity);
  recordClimb(tx, issue, {
    family,
    staff,
    isHeld,
    nextStepAt: next === Infinity ? null : timeOf(next),
  });
  await sendSteps(tx, issueCase, family, staff, dueAt);
  startRinging(tx, issue, dueToRing([...family.steps, ...staff.steps], issue.kind, elapsed));
  return isReleased || family.to.length + staff.to.length > 0;
}

async function sendSteps(
  tx: Tx,
  issueCase: IssueCase,
  family: Due,
  staff: Due,
  dueAt: Date,
): Promise<void> {
  const { issue, approved, open } = issueCase;
  const { id: issueId, schoolId, kind } = issue;
  // On a day that has since been closed, an absence needs no explaining. A missing child still does.
  if (issueCase.closed && kind !== 'missing') return;
  // One side's flag silences nothing about a missing child.
  const toFamily = kind === 'missing' || !issue.parentResolved ? family.to : [];
  const toStaff = kind === 'missing' || !issue.schoolResolved ? staff.to : [];
  if (toStaff.includes('call-list')) await putOnCallList(tx, issue, false);

  const recipients = await recipientsOf(issueCase, toFamily);
  // The timeline must show that the family was not reached.
  if (recipients.length === 0) {
    if (toFamily.includes('guardians')) recipients.push(NOBODY);
    else if (toFamily.includes('emergency'))
      recipients.push({ ...NOBODY, name: NO_EMERGENCY_CONTACT });
  }
  if (kind === 'unexplained') {
    if (toStaff.some((to) => to !== 'call-list'))
      enqueue(tx, schoolId, 'digest', { issueId, step: staff.through, to: toStaff });
  } else if ((open[kind] ?? 0) > ONE_BY_ONE) {
    const people = await recipientsOf(issueCase, toStaff);
    await addAlertLines(tx, { schoolId, kind, issueIds: [issueId] }, people);
  } else {
    recipients.push(...(await recipientsOf(issueCase, toStaff)));
  }
  await sendNotice(tx, { schoolId, approved, issue, dueAt }, recipients, (each) =>
    alertOf(issueCase, each),
  );
}
