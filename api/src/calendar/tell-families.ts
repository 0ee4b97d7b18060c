import { className } from '#domain/grades';
import { headline, type SchoolNotice } from '#domain/notices';
import type { Closure, School, SchoolClass } from '#platform/entities/schools';
import { announce } from '#platform/outbox';
import type { Tx } from '#platform/sql';
import { queueMail } from '#use-cases/messages/queue-mail';

/** One mail to each guardian's address, however many of their children it concerns. */
export async function tellFamilies(
  tx: Tx,
  school: School,
  { name, firstDay: from, lastDay: to, wholeSchool }: Closure,
  classes: SchoolClass[],
  type: 'closure' | 'closure-cancelled',
): Promise<void> {
  const guardians = await tx.query<{ address: string; accountId: string | null }>(
    `select address, max(account_id::text) as account_id
     from enrolment e join reachable_contact r using (student_id)
     where e.class_id = any($1) and e.first_day <= $3 and coalesce(e.last_day, 'infinity') >= $2
       and r.kind = 'guardian' and address is not null
     group by address`,
    [classes.map(({ id }) => id), from, to],
  );
  const which = wholeSchool ? null : classes.map(className).join(', ');
  const content: SchoolNotice = { type, school: school.name, name, from, to, classes: which };
  await queueMail(
    tx,
    guardians.map(({ address }) => ({ address, content })),
    { job: 'bulk-message', schoolId: school.id },
  );

  const notifications = await tx.query<{ id: string }>(
    `insert into notification (id, school_id, account_id, type, text, created_at)
     select gen_random_uuid(), $1, unnest($2::uuid[]), 'notice', $3, $4 returning id`,
    [school.id, guardians.flatMap(({ accountId }) => accountId ?? []), headline(content), tx.now],
  );
  announce(tx, school.id, { notificationIds: notifications.map(({ id }) => id) });
}
