import type { Statement } from '#domain/statements';
import type { Tx } from '#platform/sql';
import { keyOf, routesToFollowUp } from '../../messages/delivery/already-told.js';
import { withOptIns } from '../../messages/delivery/routes.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { recipientsOf } from './audiences.js';
import { endCalls } from './end-calls.js';
import type { IssueCase } from '../issues/issue-case.js';
import { addAllClearLines } from './summary-lines.js';

/** To everyone alerted since the last all-clear who may still hear about this pupil. */
export async function sendAllClear(
  tx: Tx,
  issueCase: IssueCase,
  statement: Statement,
): Promise<void> {
  const { issue, about } = issueCase;
  const inSummary = await addAllClearLines(tx, issue, statement);
  const told = await tx.query(
    `select side, contact_id, account_id, channel, address from delivery
     where issue_id = $1 and issue_round = $2 and content->>'type' in ('alert', 'word')
       and state in ('queued', 'sent', 'failed')`,
    [issue.id, issue.round],
  );
  // All of the staff, since the pupil or a teacher may have changed class meanwhile.
  const everyone =
    told.length === 0
      ? []
      : [
          ...(await recipientsOf(issueCase, ['guardians', 'emergency'])),
          ...(await issueCase.staff('everyone')).filter(
            ({ accountId }) => !accountId || !inSummary.includes(accountId),
          ),
        ];
  await withOptIns(tx, everyone);
  const alerted = new Set(everyone.flatMap((each) => routesToFollowUp(told, each)).map(keyOf));
  await sendNotice(
    tx,
    // Whoever was alerted hears the end of it, even if the school has been delisted since.
    {
      schoolId: issue.schoolId,
      approved: true,
      issue,
      only: (route) => alerted.has(keyOf(route)),
    },
    everyone.filter((each) => routesToFollowUp(told, each).length > 0),
    ({ side }) => ({ type: 'all-clear', ...about, date: issue.date, side, statement }),
  );
  if (told.some(({ channel }) => channel === 'voice')) await endCalls(tx, issueCase, statement);
}
