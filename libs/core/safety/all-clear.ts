import type { Statement } from '#domain/issue-text';
import { Delivery } from '#platform/entities/messages';
import type { Tx } from '#platform/sql';
import { addressesToFollowUp } from '../messages/already-told.js';
import { staffFor } from '../messages/recipients.js';
import { sendNotice } from '../messages/send-notice.js';
import { recipientsOf } from './audiences.js';
import type { IssueCase } from './issue-case.js';

/** To everyone alerted since the last all-clear who may still hear about this pupil. */
export async function sendAllClear(
  tx: Tx,
  issueCase: IssueCase,
  statement: Statement,
): Promise<void> {
  const { issue, classId, about, approved } = issueCase;
  const told = await tx.em.find(Delivery, {
    issueId: issue.id,
    issueRound: issue.round,
    content: { type: { $in: ['alert', 'word'] } },
    state: { $in: ['queued', 'sent', 'failed'] },
  });
  // All of the staff, since the pupil or a teacher may have changed class meanwhile.
  const everyone =
    told.length === 0
      ? []
      : [
          ...(await recipientsOf(tx, issueCase, ['guardians', 'emergency'])),
          ...(await staffFor(tx, 'everyone', {
            schoolId: issue.schoolId,
            classId,
            date: issue.date,
          })),
        ];
  const alerted = new Set(everyone.flatMap((each) => addressesToFollowUp(told, each)));
  await sendNotice(
    tx,
    { schoolId: issue.schoolId, approved, issue, only: ({ address }) => alerted.has(address) },
    everyone.filter((each) => addressesToFollowUp(told, each).length > 0),
    ({ side }) => ({ type: 'all-clear', ...about, date: issue.date, side, statement }),
  );
  issue.round += 1;
}
