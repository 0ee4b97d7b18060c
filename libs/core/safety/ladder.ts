import { type Due, dueSteps, stepsOf } from '#domain/ladder';
import { enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { NO_EMERGENCY_CONTACT, NOBODY } from '../messages/recipients.js';
import { routesTo, sendNotice } from '../messages/send-notice.js';
import { alertOf, recipientsOf } from './audiences.js';
import { putOnCallList } from './call-list.js';
import { type IssueCase, recordEvent } from './issue-case.js';

export async function startLadder(tx: Tx, issueCase: IssueCase): Promise<void> {
  const { issue, approved } = issueCase;
  Object.assign(issue, { toldFamilyThrough: -1, toldStaffThrough: -1, nextStepAt: null });
  if (issue.kind !== 'mismatch') {
    const guardians = await recipientsOf(tx, issueCase, ['guardians']);
    const reached = guardians.some(
      (each) => routesTo(tx, each, alertOf(issueCase, each)).length > 0,
    );
    if (!reached || !approved) await putOnCallList(tx, issueCase, true);
    const heldUntil = await holdEnd(tx, issueCase);
    if (heldUntil && heldUntil > tx.now) await recordEvent(tx, issue, { type: 'held' });
  }
  await climbLadder(tx, issueCase);
}

/**
 * Sends whatever has fallen due, as one message to each address, and sets the next deadline.
 * It goes by the clock and the issue alone, so it is safe to run early, late or twice.
 */
export async function climbLadder(tx: Tx, issueCase: IssueCase): Promise<void> {
  const { issue, ladders, dayEndsAt } = issueCase;
  if (issue.accountedFor) return;
  const start = issue.kindSince.getTime();
  const secondsAt = (time: Date): number => (time.getTime() - start) / 1000;
  const timeOf = (seconds: number): Date => new Date(start + Math.round(seconds * 1000));
  // Another process's clock may be a little behind the one that raised the issue.
  const elapsed = Math.max(0, secondsAt(tx.now));
  const steps = stepsOf(ladders, issue.kind, secondsAt(dayEndsAt));

  const heldUntil = secondsAt((await holdEnd(tx, issueCase)) ?? issue.kindSince);
  const isHeld = heldUntil > elapsed;
  const family = dueSteps(steps, 'parent', issue.toldFamilyThrough, isHeld ? -1 : elapsed);
  const staff = dueSteps(steps, 'school', issue.toldStaffThrough, elapsed);
  issue.toldFamilyThrough = family.last ?? issue.toldFamilyThrough;
  issue.toldStaffThrough = staff.last ?? issue.toldStaffThrough;
  await sendSteps(tx, issueCase, family, staff, timeOf(Math.max(family.first ?? 0, heldUntil)));

  const next = Math.min(Math.max(family.next ?? Infinity, heldUntil), staff.next ?? Infinity);
  const deadline = next === Infinity ? null : timeOf(next);
  if (deadline && deadline.getTime() !== issue.nextStepAt?.getTime()) {
    enqueue(tx, issue.schoolId, 'ladder-step', { issueId: issue.id }, deadline);
  }
  issue.nextStepAt = deadline;
}

async function sendSteps(
  tx: Tx,
  issueCase: IssueCase,
  family: Due,
  staff: Due,
  dueAt: Date,
): Promise<void> {
  const { issue, approved } = issueCase;
  const { schoolId, kind } = issue;
  // On a day that has since been closed, an absence needs no explaining. A missing child still does.
  if (issueCase.closed && kind !== 'missing') return;
  // One side's flag silences nothing about a missing child.
  const toFamily = kind === 'missing' || !issue.parentResolved ? family.to : [];
  const toStaff = kind === 'missing' || !issue.schoolResolved ? staff.to : [];
  if (toStaff.includes('call-list')) await putOnCallList(tx, issueCase, false);

  const asDigest = kind === 'unexplained';
  if (asDigest && toStaff.some((to) => to !== 'call-list')) {
    enqueue(tx, schoolId, 'digest', { issueId: issue.id, step: staff.last ?? 0, to: toStaff });
  }
  const recipients = await recipientsOf(
    tx,
    issueCase,
    asDigest ? toFamily : [...toFamily, ...toStaff],
  );
  // The timeline must show that the family was not reached.
  if (!recipients.some(({ side }) => side === 'parent')) {
    if (toFamily.includes('guardians')) recipients.push(NOBODY);
    else if (toFamily.includes('emergency'))
      recipients.push({ ...NOBODY, name: NO_EMERGENCY_CONTACT });
  }
  await sendNotice(tx, { schoolId, approved, issue, dueAt }, recipients, (each) =>
    alertOf(issueCase, each),
  );
}

/**
 * A hold covers the absences raised while it runs, and earlier ones whose family has heard nothing
 * yet. It never covers a child who was missing before it.
 */
async function holdEnd(tx: Tx, { issue, classId }: IssueCase): Promise<Date | undefined> {
  if (issue.kind === 'mismatch') return undefined;
  const { date, kindSince } = issue;
  const isUntold = issue.kind === 'unexplained' && issue.toldFamilyThrough < 0;
  const [hold] = await tx.query<{ endsAt: Date }>(
    `select ends_at from hold
     where class_id = $1 and date = $2 and ends_at > $3 and ($4 or created_at <= $3)
     order by ends_at limit 1`,
    [classId, date, kindSince, isUntold],
  );
  return hold?.endsAt;
}
