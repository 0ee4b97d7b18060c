import type { Tx } from '#platform/sql';
import { contactsOf } from './recipients.js';
import { sendNotice } from './send-notice.js';

/**
 * Parents who were told that their child is at school hear that this is being checked. They are
 * told of the arrival afresh if it is confirmed.
 */
export async function takeBackArrival(
  tx: Tx,
  school: { id: string; name: string },
  { studentId, name }: { studentId: string; name: string },
  date: string,
): Promise<void> {
  const told = await tx.query(
    `delete from told_once where (student_id, date, what) = ($1, $2, 'arrival') returning date`,
    [studentId, date],
  );
  if (told.length === 0) return;
  const asked = (await contactsOf(tx, studentId, ['guardian'])).filter(
    ({ choices }) => choices?.arrival,
  );
  await tx.query(
    `with unsent as (
       update delivery set state = 'withheld'
       where school_id = $1 and state = 'queued' and about @> array[$2::uuid] and content ->> 'type' = 'arrival')
     delete from notification n using school
     where school.id = $1 and n.account_id = any($4) and type = 'arrival' and about @> array[$2::uuid]
       and (n.created_at at time zone school.time_zone)::date = $3`,
    [school.id, studentId, date, asked.map(({ accountId }) => accountId)],
  );
  await sendNotice(
    tx,
    { schoolId: school.id, approved: true, about: () => [studentId] },
    asked,
    () => ({ type: 'arrival-doubted', school: school.name, date, pupil: name }),
  );
}
