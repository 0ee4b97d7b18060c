import { dayIn } from '#domain/days';
import type { Tx } from '#platform/sql';
import type { NewMark } from '../../attendance/marks/mark-rows.js';
import { addPastMarks } from '../../attendance/marks/save-marks.js';
import { recount } from '../../attendance/statistics/recount.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { DEMO } from './school.js';
import { resetDemoToday } from './seed.js';

/**
 * Starts today afresh, with all of the demo child's class in school, at any hour. Gives the roll
 * call at which a visitor can then miss somebody, or null if it has been removed.
 */
export async function skipToLunch(tx: Tx): Promise<string | null> {
  const { schoolId, classId } = DEMO;
  const [rollCall] = await tx.query(
    `select c.id, time_zone from class_shift hours
     join roll_call c on c.shift_id = hours.shift_id join school on school.id = c.school_id
     where class_id = $1 and last_day is null and not is_home_time order by time limit 1`,
    [classId],
  );
  if (!rollCall) return null;
  await resetDemoToday(tx);
  const date = dayIn(tx.now, rollCall.timeZone);
  const pupils = await tx.query(
    `select student_id, id as enrolment_id, least($3, ($2::date + time '08:05') at time zone $4) as "marked_at!"
     from enrolment where class_id = $1 and ${enrolledOn('enrolment', '$2::date')}`,
    [classId, date, tx.now, rollCall.timeZone],
  );
  const marks = pupils.flatMap((pupil): NewMark[] => {
    const mark = { ...pupil, date, status: 'present' } as const;
    const own = { ...mark, side: 'school', markedBy: DEMO.teacherId } as const;
    const isChild = pupil.studentId === DEMO.childId;
    return isChild ? [own, { ...mark, side: 'parent', markedBy: DEMO.parentId }] : [own];
  });
  await addPastMarks(tx, schoolId, marks);
  await recount(tx, [{ classId, date }]);
  return rollCall.id;
}
