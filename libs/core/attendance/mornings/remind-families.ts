import type { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import type { ExpectedRegister } from '../registers/registers-today.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';

/** To parents who asked, about those of their children whom nobody has marked yet. */
export async function remindFamilies(
  tx: Tx,
  school: School,
  date: string,
  registers: ExpectedRegister[],
): Promise<void> {
  const parents = await tx.query(
    `select 'parent' as side, min(r.name) as name, r.address, account_id, devices, choices,
       array_agg(student.name order by student.name, student.id) as pupils,
       array_agg(student.id order by student.name, student.id) as student_ids
     from enrolment e
     join student on student.id = e.student_id
     join reachable_contact r on r.student_id = e.student_id and r.choices @> '{"reminder": true}'
     where e.class_id = any($1) and ${enrolledOn('e', '$2')}
       and not exists (select from mark where student_id = e.student_id and date = $2)
     group by r.address, account_id, devices, choices`,
    [registers.map(({ classId }) => classId), date],
  );
  const byAccount = new Map(parents.map((parent) => [parent.accountId, parent]));
  await sendNotice(
    tx,
    {
      schoolId: school.id,
      approved: Boolean(school.approvedAt),
      about: ({ accountId }) => byAccount.get(accountId)?.studentIds ?? [],
    },
    parents,
    ({ accountId }) => ({
      type: 'reminder',
      school: school.name,
      date,
      pupils: byAccount.get(accountId)?.pupils ?? [],
    }),
  );
}
