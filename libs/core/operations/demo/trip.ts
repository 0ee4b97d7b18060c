import type { Tx } from '#platform/sql';
import { addQuietTrip } from '../../safety/trips/demo-trips.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { DEMO, demoId } from './school.js';

/** Twelve pupils of 6th-A who are in school today, of whom one has brought no form. */
export async function addDemoTrip(tx: Tx, date: string): Promise<void> {
  const pupils = await tx.query(
    `select e.student_id from enrolment e join mark m on m.student_id = e.student_id
     where e.class_id = $1 and ${enrolledOn('e', '$2')} and (m.date, m.side, m.status) = ($2, 'school', 'present')
     order by e.student_id limit 12`,
    [demoId('class 6th-A'), date],
  );
  const studentIds = pupils.map(({ studentId }) => studentId);
  const plan = { name: 'The Rail Museum', date, leavesAt: '09:30', returnsAt: '13:30' };
  await addQuietTrip(
    tx,
    DEMO.schoolId,
    { ...plan, leaderId: DEMO.teacherId },
    { studentIds, agreeing: studentIds.slice(1), by: DEMO.headName },
  );
}
