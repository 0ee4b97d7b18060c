import type { CircularAnswer } from '#domain/circulars';
import type { Circular } from '#platform/entities/circulars';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { CIRCULAR_OF_DELIVERY } from './circular-sql.js';

/** A guardian, as the guardian of one of a circular's pupils. */
export interface Voice {
  studentId: string;
  contactId: string;
  accountId: string | null;
  name: string | null;
}

/**
 * Whom the holder of an address speaks for: the circular's pupils who have a guardian there now.
 * So a link or a button stops working when its reader is removed or barred, or their number changes.
 */
export function voicesAt(sql: Sql, circular: Circular, address: string): Promise<Voice[]> {
  return sql.queryUnprepared(
    `select distinct on (r.student_id) r.student_id as "student_id!", r.contact_id as "contact_id!",
       r.account_id, r.name
     from circular_pupil p join reachable_contact r using (student_id)
     left join account on account.id = r.account_id
     where p.circular_id = $1::uuid and r.kind = 'guardian' and account.suspended_at is null
       and ($3 in (r.address, r.phone, r.own_phone) or $3 = any(r.devices::text[]))
       -- Only to spare reading the whole school's guardians.
       and r.student_id = any(array(
         select unnest(about) from delivery
         where address = $3 and issue_id is null and ${CIRCULAR_OF_DELIVERY} = $1::uuid::text
         union select student_id from contact join student_contact on contact_id = contact.id
         where contact.school_id = $2 and $3 in (email, phone)))
     order by r.student_id, r.position`,
    [circular.id, circular.schoolId, address],
  );
}

/** Whom a parent's account speaks for, in any circular. */
export function voicesOf(sql: Sql, accountId: string): Promise<Voice[]> {
  return sql.query(
    `select student_id as "student_id!", contact_id as "contact_id!", account_id, name
     from reachable_contact where account_id = $1 and kind = 'guardian' and student_id = any(array(
       select student_id from guardian_link where account_id = $1 and status = 'active'))`,
    [accountId],
  );
}

/**
 * Stores or changes each voice's own answer, and leaves the other guardians' as they are. The caller
 * has checked that the circular takes this answer, and that the pupils are its own.
 */
export async function saveAnswers(
  tx: Tx,
  { id, schoolId }: Circular,
  voices: Voice[],
  {
    answer,
    address = null,
    at = tx.now,
  }: { answer: CircularAnswer; address?: string | null; at?: Date },
): Promise<void> {
  // A button's webhook may come late or twice, and must not undo a newer answer. Its time is in whole seconds.
  await tx.query(
    `insert into circular_answer as a (school_id, circular_id, student_id, contact_id, account_id,
       answered_by, address, answer, first_at, answered_at)
     select $1, $2, v.*, $4, $5, $6, $6
     from jsonb_to_recordset($3) v("studentId" uuid, "contactId" uuid, "accountId" uuid, name text)
     order by "studentId"
     on conflict (circular_id, student_id, contact_id) do update
       set account_id = excluded.account_id, answered_by = excluded.answered_by,
         address = excluded.address, answer = excluded.answer, answered_at = excluded.answered_at
       where date_trunc('second', a.answered_at) <= excluded.answered_at`,
    [schoolId, id, JSON.stringify(voices), address, answer, at],
  );
  const classes = await tx.query(
    `select distinct on (student_id) student_id, class_id from enrolment
     where student_id = any($1) order by student_id, first_day desc`,
    [voices.map(({ studentId }) => studentId)],
  );
  announce(tx, schoolId, { stale: classes.map((pupil) => ({ key: 'notices', ...pupil })) });
}

/** These pupils' contacts have new records, and what they answered is still theirs to change. */
export async function moveAnswers(
  sql: Sql,
  moves: { studentId: string; oldId: string; newId: string }[],
): Promise<void> {
  await sql.query(
    `update circular_answer a set contact_id = "newId"
     from jsonb_to_recordset($1) as m("studentId" uuid, "oldId" uuid, "newId" uuid)
     where student_id = "studentId" and contact_id = "oldId" and not exists (
       select from circular_answer
       where (circular_id, student_id, contact_id) = (a.circular_id, "studentId", "newId"))`,
    [JSON.stringify(moves)],
  );
}
