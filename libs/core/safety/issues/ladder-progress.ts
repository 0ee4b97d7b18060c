import type { Audience } from '#domain/audiences';
import type { Tried } from '#domain/messages/receipts';
import type { Due } from '#domain/safety/ladder';
import { withAudiences, withoutAudiences } from '#domain/safety/ringing';
import { Issue } from '#platform/entities/issues';
import { announce, enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import type { ClassDay } from '../../attendance/marks/marking.js';
import { recordEvent } from './issue-case.js';

// What the ladder keeps on an issue. The caller holds the class's lock.

export type SchoolClassDay = ClassDay & { schoolId: string };

/** Keeps how far each side has been told, and queues the next step if its time has changed. */
export function recordClimb(
  tx: Tx,
  issue: Issue,
  climb: { family: Due; staff: Due; isHeld: boolean; nextStepAt: Date | null },
): void {
  const { family, staff, isHeld, nextStepAt } = climb;
  if (!isHeld) issue.heldUntil = null;
  issue.toldFamilyThrough = family.through;
  issue.toldStaffThrough = staff.through;
  issue.stepsTold = { ...family.counts, ...staff.counts };
  if (nextStepAt && nextStepAt.getTime() !== issue.nextStepAt?.getTime())
    enqueue(tx, issue.schoolId, 'ladder-step', { issueId: issue.id }, nextStepAt);
  issue.nextStepAt = nextStepAt;
}

export function startRinging(tx: Tx, issue: Issue, audiences: Audience[]): void {
  if (!tx.paid.voice || audiences.length === 0) return;
  issue.ringing = withAudiences(issue.ringing, audiences, tx.now);
  enqueue(tx, issue.schoolId, 'ring-next', { issueId: issue.id });
}

/** Nobody else among them is rung until a later step names them. */
export function stopRinging(issue: Issue, audiences: Audience[]): void {
  issue.ringing = withoutAudiences(issue.ringing, audiences);
}

export async function putOnCallList(
  tx: Tx,
  issue: Issue,
  unreachable: boolean,
  tried?: Tried[],
): Promise<void> {
  if (issue.callListedAt || issue.accountedFor) return;
  issue.callListedAt = tx.now;
  await recordEvent(tx, issue, { type: 'call-listed', unreachable, tried });
}

/** A register may be saved in parts. A family that has been alerted is never held afterwards. */
export async function holdEarlierAbsences(
  tx: Tx,
  { schoolId, classId, date }: SchoolClassDay,
  endsAt: Date,
): Promise<void> {
  const untold = await tx.query(
    `select i.id from enrolment e join issue i on i.student_id = e.student_id and i.date = $2
     where e.class_id = $1 and i.enrolment_id = e.id
       and i.kind = 'unexplained' and i.told_family_through < 0 and not i.accounted_for`,
    [classId, date],
  );
  if (untold.length === 0) return;
  const issueIds = untold.map(({ id }) => id);
  for (const issue of await tx.em.find(Issue, { id: issueIds })) {
    issue.heldUntil = endsAt;
    enqueue(tx, schoolId, 'ladder-step', { issueId: issue.id }, endsAt);
  }
  announce(tx, schoolId, { issueIds });
}

/** Holds one family's first message until then, or with the present time lets its ladder go on. */
export async function holdAbsence(tx: Tx, issueId: string, until: Date): Promise<void> {
  const issue = await tx.em.findOneOrFail(Issue, issueId);
  issue.heldUntil = until;
  enqueue(tx, issue.schoolId, 'ladder-step', { issueId }, until);
  announce(tx, issue.schoolId, { issueIds: [issueId] });
}

/** Each held family gets its first message now, even where the ladder would have waited longer. */
export async function releaseHeldAbsences(
  tx: Tx,
  { schoolId, classId, date }: SchoolClassDay,
): Promise<void> {
  const held = await tx.query(
    `update issue i set held_until = $4 from enrolment e
     where e.id = i.enrolment_id and i.school_id = $1 and i.date = $2 and e.class_id = $3
       and i.held_until > $4 and i.causes = '["marks"]'
     returning i.id as issue_id`,
    [schoolId, date, classId, tx.now],
  );
  for (const step of held) enqueue(tx, schoolId, 'ladder-step', { ...step, familyNow: true });
}
