import type { Side } from '#domain/marks';
import { isStillLive } from '#domain/safety/answering-time';
import { audiencesOf, turnsOf } from '#domain/safety/ringing';
import type { Delivery } from '#platform/entities/messages';
import { enqueue } from '#platform/outbox/enqueue';
import type { Row, Tx } from '#platform/sql';
import { queueCall } from '../../messages/delivery/queue-call.js';
import type { Recipient } from '../../messages/delivery/recipients.js';
import { giveUpCalls } from '../../messages/delivery/record-call.js';
import { addressesOf } from '../../messages/delivery/routes.js';
import type { IssueCase } from '../issues/issue-case.js';
import { stopRinging } from '../issues/ladder-progress.js';
import { alertOf, recipientsOf } from './audiences.js';
import { callIfNothingGotThrough } from './call-list.js';

const LOOK_AGAIN_MS = 5000;
/** A member of staff gets one call for all the pupils who reach a step within this long. */
const STAFF_REST_SECONDS = 300;

/** A call that grew stale before the worker came to it was nobody's turn. */
const CALLS = `select side, address, contact_id, account_id, created_at, answered_at,
    call_deadline is not null as is_under_way
  from delivery
  where issue_id = $1 and issue_round = $2 and channel = 'voice'
    and (state <> 'withheld' or hindrance is distinct from 'expired')`;
type Call = Row<typeof CALLS>;
type Rung = Pick<Delivery, 'side' | 'contactId' | 'accountId'>;

/**
 * Rings the next person on each side that has no call under way. It goes by the issue and its calls
 * alone, so it is safe to run early, late or twice. The caller holds the issue's lock.
 */
export async function ringNext(tx: Tx, issueCase: IssueCase): Promise<void> {
  const { issue } = issueCase;
  await giveUpCalls(tx, issue.id, issue.round);
  if (!issue.ringing) return;
  const all = await tx.query(CALLS, [issue.id, issue.round]);
  for (const side of ['parent', 'school'] as const) {
    const calls = all.filter((call) => call.side === side);
    if (!mayRing(tx, issueCase, side)) stopRinging(issue, audiencesOf(side));
    else if (!calls.some(({ isUnderWay }) => isUnderWay))
      await ringSide(tx, issueCase, side, calls);
  }
}

/** A key speaks for that person's audience only: after a guardian's, emergency contacts still have their turn. */
export async function stopRingingAfterKey(issueCase: IssueCase, call: Rung): Promise<void> {
  for (const audience of audiencesOf(call.side ?? 'parent')) {
    const people = await recipientsOf(issueCase, [audience]);
    if (people.some((person) => isCallTo(call, person))) stopRinging(issueCase.issue, [audience]);
  }
}

function mayRing(tx: Tx, { issue, approved, closed, timeZone }: IssueCase, side: Side): boolean {
  if (!tx.paid.voice || !approved || issue.accountedFor) return false;
  if (side === 'parent' && issue.heldUntil && issue.heldUntil > tx.now) return false;
  if (!isStillLive(issue, tx.now, timeZone)) return false;
  return issue.kind === 'missing' || !(closed || issue[`${side}Resolved`]);
}

async function ringSide(tx: Tx, issueCase: IssueCase, side: Side, calls: Call[]): Promise<void> {
  const { issue } = issueCase;
  const { id: issueId, schoolId } = issue;
  const turns = await waitingTurns(tx, issueCase, side, calls);
  for (const { person, number } of turns) {
    if (side === 'school' && (await wasJustRung(tx, issueCase, number))) continue;
    // A second call would find the line busy, so a brother's or sister's waits for the first to end.
    if (await isOnACall(tx, number))
      enqueue(tx, schoolId, 'ring-next', { issueId }, new Date(tx.now.getTime() + LOOK_AGAIN_MS));
    else
      await queueCall(tx, person, { schoolId, issue, number, content: alertOf(issueCase, person) });
    return;
  }
  const wasRinging = issue.ringing?.guardians ?? issue.ringing?.emergency;
  stopRinging(issue, audiencesOf(side));
  if (wasRinging && side === 'parent' && issue.kind !== 'mismatch')
    await callIfNothingGotThrough(tx, issueCase);
}

/** In calling order. Everyone's first number comes before anyone's second. */
async function waitingTurns(
  tx: Tx,
  issueCase: IssueCase,
  side: Side,
  calls: Call[],
): Promise<{ person: Recipient; number: string }[]> {
  const { ringing, kindSince } = issueCase.issue;
  const pressed = calls.filter(({ answeredAt }) => answeredAt && answeredAt >= kindSince);
  const turns = [];
  for (const { audience, since } of turnsOf(ringing, side, tx.now)) {
    const people = (await recipientsOf(issueCase, [audience])).filter(
      (person) => !pressed.some((call) => isCallTo(call, person)),
    );
    const spent = [...pressed, ...calls.filter(({ createdAt }) => createdAt >= since)];
    turns.push(
      ...people
        .flatMap((person) =>
          addressesOf(person).voice.map((number, nth) => ({ person, number, nth })),
        )
        .filter(({ number }) => !spent.some(({ address }) => address === number))
        .sort((a, b) => a.nth - b.nth),
    );
  }
  return turns;
}

function isCallTo(call: Rung, { contactId, accountId }: Recipient): boolean {
  return contactId ? call.contactId === contactId : call.accountId === accountId;
}

async function isOnACall(tx: Tx, number: string): Promise<boolean> {
  const calls = await tx.query(
    `select from delivery
     where channel = 'voice' and address = $1 and call_deadline > $2 and issue_id is not null
       and (state = 'sent' or state = 'queued' and content->>'type' = 'alert')`,
    [number, tx.now],
  );
  return calls.length > 0;
}

async function wasJustRung(tx: Tx, { issue }: IssueCase, number: string): Promise<boolean> {
  const calls = await tx.query(
    `select from delivery
     where channel = 'voice' and address = $1 and created_at > $2::timestamptz - make_interval(secs => $3)
       and school_id = $4 and issue_id <> $5 and side = 'school' and content->>'kind' = $6
       and state <> 'withheld'`,
    [number, tx.now, STAFF_REST_SECONDS, issue.schoolId, issue.id, issue.kind],
  );
  return calls.length > 0;
}
