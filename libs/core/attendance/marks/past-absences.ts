import { marksDisagree } from '#domain/attendance/comparison';
import { asParentStatus } from '#domain/marks';
import type { Tx } from '#platform/sql';
import { contactsOf } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { tellOnce } from '../../messages/delivery/tell-once.js';
import { closedOn } from '../../school/calendar/closure-sql.js';
import type { ClassDay, Marking, PupilMark } from './marking.js';

/** A past day raises no alarm, so the families of its absentees would otherwise hear nothing. */
export async function tellOfPastAbsences(
  tx: Tx,
  { schoolId, classId, date }: Marking & ClassDay,
  marks: PupilMark[],
): Promise<void> {
  const absences = await tx.query(
    `select m.student_id, student.name as pupil, m.status, parent.status as parent_status,
       school.name as school, school.phone as school_phone, school.approved_at is not null as approved
     from mark m
     join student on student.id = m.student_id
     join school on school.id = m.school_id
     left join mark parent on (parent.student_id, parent.date, parent.side) = (m.student_id, $2, 'parent')
     where m.student_id = any($1) and m.date = $2 and m.side = 'school'
       and m.status in ('absent', 'half-day')
       -- A mark that got here on its own day has had that day's alerts.
       and (m.marked_at at time zone school.time_zone)::date > m.date
       and not ${closedOn('$3', '$2')}
     order by m.student_id`,
    [marks.map(({ studentId }) => studentId), date, classId],
  );
  // The comparison raises a mismatch, which has an alert of its own.
  const unalerted = absences.filter(
    ({ parentStatus, status }) =>
      !marksDisagree({ parent: asParentStatus(parentStatus), school: status }),
  );
  const fresh = await tellOnce(tx, unalerted, (each) => ({ ...each, date, what: 'past-absence' }));
  for (const { parentStatus: _, approved, ...facts } of fresh) {
    const guardians = await contactsOf(tx, facts.studentId, ['guardian']);
    await sendNotice(tx, { schoolId, approved }, guardians, () => ({
      type: 'past-absence',
      date,
      ...facts,
    }));
  }
}
