import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { staffFor } from '../../messages/delivery/recipients.js';
import { sendHolds, sendSummary } from './send-summary.js';

const SUMMARY_LOCKS = 12;
/** Someone told of this many pupils or classes hears no more on that topic until the pause is over. */
const ENOUGH = 3;
const PAUSE_SECONDS = 30;
const LOOK_AGAIN_MS = 2000;
const MESSAGES_A_RUN = 25;

/**
 * Sends each member of staff one message for all that waits for them on a topic, the head and the
 * office first. So the number of messages grows with time, and not with the number of children.
 */
export async function tellStaff(tx: Tx, schoolId: string): Promise<void> {
  await tx.query('select pg_advisory_xact_lock($1, hashtext($2))', [SUMMARY_LOCKS, schoolId]);
  tx.catchUp();
  const ready = await tx.query(
    `select w.account_id, topic
     from (
       select distinct account_id, waiting as topic from summary_line
       where school_id = $1 and waiting is not null) w
     left join staff on staff.account_id = w.account_id and staff.school_id = $1
     where not exists (
       select from summary_line
       where school_id = $1 and account_id = w.account_id and told = topic
         and told_at > $2::timestamptz - make_interval(secs => $3) offset $4::int - 1)
     order by staff.role = 'teacher', topic <> 'missing' limit $5`,
    [schoolId, tx.now, PAUSE_SECONDS, ENOUGH, MESSAGES_A_RUN],
  );

  const staff =
    ready.length > 0 ? await staffFor(tx, 'everyone', { schoolId, classId: null, date: null }) : [];
  for (const { accountId, topic } of ready) {
    const reader = {
      schoolId,
      accountId,
      person: staff.find((each) => each.accountId === accountId),
    };
    await (topic === 'hold' ? sendHolds(tx, reader) : sendSummary(tx, reader, topic));
  }

  const left = await tx.query(
    'select from summary_line where school_id = $1 and waiting is not null limit 1',
    [schoolId],
  );
  if (left.length === 0) return;
  // On a fixed beat, so that the jobs of many transactions meet in one batch and become one.
  const beat = new Date((Math.floor(tx.now.getTime() / LOOK_AGAIN_MS) + 1) * LOOK_AGAIN_MS);
  enqueue(tx, schoolId, 'tell-staff', {}, ready.length === MESSAGES_A_RUN ? tx.now : beat);
}
