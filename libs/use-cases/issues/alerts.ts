import type { Statement } from '#domain/issue-text';
import { type Audience, AUDIENCES, sideOf } from '#domain/ladder';
import { Delivery } from '#platform/entities/messages';
import { enqueue } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { contactsOf, type Recipient, staffFor } from '../messages/recipients.js';
import { sendNotice } from '../messages/send-notice.js';
import { type IssueCase, stateOf } from './issue-case.js';

const NOBODY: Recipient = { side: 'parent', name: null, address: null, accountId: null };

/** Sends the ladder's first step, or sets its deadline if it comes later. */
export async function startLadder(tx: Tx, issueCase: IssueCase): Promise<void> {
  const { issue, ladders } = issueCase;
  const [first] = ladders[issue.kind];
  issue.nextStep = 0;
  issue.nextStepAt = first ? new Date(tx.now.getTime() + first.afterSeconds * 1000) : null;
  if (issue.nextStepAt && issue.nextStepAt > tx.now) {
    enqueue(tx, issue.schoolId, 'ladder-step', { issueId: issue.id }, issue.nextStepAt);
  }
  await sendDueStep(tx, issueCase);
}

/** Does nothing unless a step is due, so it is safe to run twice. */
export async function sendDueStep(tx: Tx, issueCase: IssueCase): Promise<void> {
  const { issue, about, approved, ladders } = issueCase;
  if (!issue.nextStepAt || issue.nextStepAt > tx.now) return;
  const step = ladders[issue.kind][issue.nextStep];
  issue.nextStep += 1;
  issue.nextStepAt = null;

  const resolved = { parent: issue.parentResolved, school: issue.schoolResolved };
  const audiences = (step?.to ?? []).filter(
    (to) => issue.kind === 'missing' || !resolved[sideOf(to)],
  );
  const recipients = await recipientsOf(tx, issueCase, audiences);
  // The timeline must show that the family was not reached.
  if (audiences.includes('guardians') && !recipients.some(({ side }) => side === 'parent')) {
    recipients.push(NOBODY);
  }
  const { kind, marks } = stateOf(issue);
  await sendNotice(tx, { schoolId: issue.schoolId, approved, issue }, recipients, ({ side }) => ({
    type: 'alert',
    ...about,
    date: issue.date,
    side,
    kind,
    marks,
  }));
}

/** To everyone who was alerted since the last all-clear, and may still hear about this pupil. */
export async function sendAllClear(
  tx: Tx,
  issueCase: IssueCase,
  statement: Statement,
): Promise<void> {
  const { issue, about, approved } = issueCase;
  const alerts = await tx.em.find(Delivery, {
    issueId: issue.id,
    issueRound: issue.round,
    content: { type: 'alert' },
    state: { $in: ['queued', 'sent', 'failed'] },
  });
  const alerted = new Set(alerts.map(({ address }) => address));
  const everyone = await recipientsOf(tx, issueCase, AUDIENCES);
  await sendNotice(
    tx,
    { schoolId: issue.schoolId, approved, issue },
    everyone.filter(({ address }) => alerted.has(address)),
    ({ side }) => ({ type: 'all-clear', ...about, date: issue.date, side, statement }),
  );
  issue.round += 1;
}

async function recipientsOf(
  tx: Tx,
  { issue, classId }: IssueCase,
  audiences: readonly Audience[],
): Promise<Recipient[]> {
  const kinds = [
    ...(audiences.includes('guardians') ? (['guardian'] as const) : []),
    ...(audiences.includes('emergency') ? (['emergency'] as const) : []),
  ];
  return [
    ...(await contactsOf(tx, issue.studentId, kinds)),
    ...(await staffFor(tx, audiences, { schoolId: issue.schoolId, classId, date: issue.date })),
  ];
}
