import type { Statement } from '#domain/statements';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { queueCall } from '../../messages/delivery/queue-call.js';
import { addressesOf } from '../../messages/delivery/routes.js';
import type { IssueCase } from '../issues/issue-case.js';
import { recipientsOf } from './audiences.js';

/**
 * For when the all-clear has been queued. Stops the round's calls, and rings only a family member who
 * heard the alarm and gets the all-clear in no other way, such as a grandmother on a landline.
 */
export async function endCalls(tx: Tx, issueCase: IssueCase, statement: Statement): Promise<void> {
  const { issue, about } = issueCase;
  const { id: issueId, schoolId, date } = issue;
  enqueue(tx, schoolId, 'ring-next', { issueId });
  const untold = await tx.query(
    `select distinct on (address) contact_id, address, call_deadline from delivery call
     where issue_id = $1 and issue_round = $2 and side = 'parent'
       and call_result in ('picked-up', 'heard', 'does-not-know', 'answered')
       and not exists (
         select from delivery
         where issue_id = $1 and issue_round = $2 and content->>'type' = 'all-clear'
           and (contact_id = call.contact_id or address = call.address))
     order by address, created_at desc`,
    [issueId, issue.round],
  );
  if (untold.length === 0) return;
  const family = await recipientsOf(issueCase, ['guardians', 'emergency']);
  const content = { type: 'all-clear', ...about, date, side: 'parent', statement } as const;
  for (const { contactId, address: number, callDeadline } of untold) {
    const person = family.find((each) => each.contactId === contactId);
    if (!person || !number || !addressesOf(person).voice.includes(number)) continue;
    const endedIt = statement.type === 'replied' && statement.by === person.name;
    // Someone who is still on the line is rung once that call must be over.
    const startsAt = callDeadline && callDeadline > tx.now ? callDeadline : tx.now;
    if (!endedIt) await queueCall(tx, person, { schoolId, issue, number, content, startsAt });
  }
}
