import { FAILING_AFTER } from '#domain/messages/channels';
import { PATIENCE_SECONDS, type Tried } from '#domain/messages/receipts';
import { turnsOf } from '#domain/safety/ringing';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { addToTimeline, type IssueCase } from '../issues/issue-case.js';
import { putOnCallList } from '../issues/ladder-progress.js';

/**
 * For when a delivery has failed or had its time: unless another has reached the family, or still may,
 * they need a call. Mail and push give no proof, so they count only if no paid channel was tried.
 */
export async function callIfNothingGotThrough(tx: Tx, issueCase: IssueCase): Promise<void> {
  const { id, round } = issueCase.issue;
  if (await isStillRinging(tx, issueCase)) return;
  // One row for each way to the family. To repeat an alert by a way that has failed gives no new hope.
  const ways = await tx.query(
    `select channel, min(hindrance) as hindrance,
       bool_or(delivered_at is not null or state = 'sent' and not has_receipts)
         or bool_and(falls_back or state = 'queued' and failures < $3 or state = 'sent' and sent_at > $4
           and (channel <> 'voice' or call_deadline is not null)) as is_hopeful
     from delivery, lateral (
       select channel in ('whatsapp', 'voice') or channel = 'sms' and $5 as has_receipts) kind
     where issue_id = $1 and issue_round = $2 and side = 'parent' and content->>'type' = 'alert'
       and state in ('queued', 'sent', 'failed')
     group by channel, address order by channel desc`,
    [
      id,
      round,
      FAILING_AFTER,
      new Date(tx.now.getTime() - PATIENCE_SECONDS * 1000),
      tx.paid.smsReports,
    ],
  );
  const paid = ways.flatMap(({ channel, ...way }) =>
    channel === 'mail' || channel === 'push' ? [] : { channel, ...way },
  );
  if ((paid.length > 0 ? paid : ways).some(({ isHopeful }) => isHopeful)) return;
  const tried = new Map(
    paid.map(({ channel, hindrance }) => [`${channel} ${hindrance ?? ''}`, { channel, hindrance }]),
  );
  await listWithReason(tx, issueCase, [...tried.values()]);
}

/** The ladder may have listed the family first. The office is still told why, once. */
async function listWithReason(tx: Tx, { issue }: IssueCase, tried: Tried[]): Promise<void> {
  if (issue.accountedFor) return;
  if (!issue.callListedAt) {
    await putOnCallList(tx, issue, true, tried);
    announce(tx, issue.schoolId, { issueIds: [issue.id] });
    return;
  }
  if (tried.length === 0) return;
  const said = await tx.query(
    `select from issue_event where issue_id = $1 and event ? 'tried' and at >= $2`,
    [issue.id, issue.callListedAt],
  );
  if (said.length === 0) await addToTimeline(tx, issue, { type: 'not-reached', tried });
}

/** Guardians have yet to be rung, and Twilio is not at fault. The end of their calls asks again. */
async function isStillRinging(tx: Tx, { issue }: IssueCase): Promise<boolean> {
  if (turnsOf(issue.ringing, 'parent', tx.now).length === 0) return false;
  const faults = await tx.query(
    `select from delivery
     where issue_id = $1 and issue_round = $2 and channel = 'voice' and fault is not null`,
    [issue.id, issue.round],
  );
  return faults.length === 0;
}
