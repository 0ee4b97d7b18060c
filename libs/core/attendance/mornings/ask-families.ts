import type { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import type { Recipient } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import type { ExpectedRegister } from '../registers/registers-today.js';

/** The morning question on WhatsApp, to parents who asked: one for each child whom nobody has marked. */
export async function askFamilies(
  tx: Tx,
  school: School,
  date: string,
  registers: ExpectedRegister[],
): Promise<void> {
  if (!tx.paid.whatsapp) return;
  const parents = await tx.query(
    `select 'parent' as side, r.name, r.address, account_id, contact_id, phone, own_phone, choices,
       student.id as student_id, student.name as pupil,
       dense_rank() over (partition by phone order by student.name, student.id)::int as nth_child
     from enrolment e
     join student on student.id = e.student_id
     join reachable_contact r on r.student_id = e.student_id and r.choices @> '{"question": true}'
     where e.class_id = any($1) and ${enrolledOn('e', '$2')}
       and not exists (select from mark where student_id = e.student_id and date = $2)`,
    [registers.map(({ classId }) => classId), date],
  );
  const sending = { schoolId: school.id, approved: Boolean(school.approvedAt) };
  // One sending gives a number one message, so brothers and sisters go in separate ones.
  for (const group of Map.groupBy(parents, ({ nthChild }) => nthChild).values()) {
    await sendNotice(tx, sending, group, (parent: Recipient) => {
      const { studentId, pupil } = parent as (typeof parents)[number];
      return { type: 'morning-question', school: school.name, date, studentId, pupil };
    });
  }
}
