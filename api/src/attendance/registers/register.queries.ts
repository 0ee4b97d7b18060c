import type { Register } from '#contracts/attendance/marks';
import { marksDisagree } from '#domain/attendance/comparison';
import type { Sql } from '#platform/sql';
import { isBeingChecked, isMissingOn, markOn } from '#core/attendance/marks/mark-sql';
import { closureOn } from '#core/school/calendar/closure-sql';
import { IS_CONCERNED, IS_COUNTED } from '#core/school/circulars/trip-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { asParentStatus } from '#domain/marks';
import { readClassHours } from '#core/school/shifts/class-hours';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { BY_ROLL_NUMBER } from '../../school/roster/roster-sql.js';
import { refuseCorrection } from '../marks/marks.policy.js';
import { readApproaches } from './approaches.js';

const NOTE = `json_build_object('id', n.id, 'from', n.first_day, 'to', n.last_day, 'reason', n.reason,
  'accepted', n.accepted_at is not null, 'declined', n.declined_at is not null)`;

export async function readRegister(
  sql: Sql,
  caller: StaffCaller,
  classId: string,
  date: string,
): Promise<Register> {
  const found = await findClass(sql, caller, classId);
  const rows = await sql.query(
    `select e.student_id, student.name, e.roll_no, own.status as school_status,
       parent.status as parent_status, coalesce(own.locked, false) as locked,
       ${isBeingChecked('e.student_id', '$2')} as checking,
       ${isMissingOn('e.student_id', '$2')} as missing,
       (select trip.name from trip_pupil p join trip on trip.id = p.trip_id
        where p.student_id = e.student_id and trip.date = $2 and trip.cancelled_at is null
          and ${IS_CONCERNED} and not ${IS_COUNTED} order by leaves_at limit 1) as trip,
       (select ${NOTE}
        from leave_note n
        where n.student_id = e.student_id and $2 between n.first_day and n.last_day
          -- A note shows unless the family has since said that the child is coming.
          and (n.id = parent.leave_note_id or n.cancelled_at is null
            and (parent.status is null or parent.status = 'absent' or not exists (
              select from mark_history h
              where (h.student_id, h.date, h.side, h.status, h.marked_at)
                = (e.student_id, $2, 'parent', 'absent', n.created_at))))
        order by n.created_at desc limit 1) as leave_note,
       (select coalesce(json_agg(${NOTE}), '[]') from leave_note n
        where n.student_id = e.student_id and n.cancelled_at is null
          and n.first_day - $2 between 1 and 14) as coming_notes
     from enrolment e
     join student on student.id = e.student_id
     left join ${markOn('$2', 'school')} own on true
     left join ${markOn('$2', 'parent')} parent on true
     where e.class_id = $1 and ${enrolledOn('e', '$2')}
     order by ${BY_ROLL_NUMBER}`,
    [classId, date],
  );
  const [closure] = await sql.query(`select ${closureOn('$1', '$2')} as name`, [classId, date]);
  const hours = await readClassHours(sql, [classId]);
  const studentIds = rows.map(({ studentId }) => studentId);
  const approaches = await readApproaches(sql, caller.schoolId, studentIds, date);
  return {
    items: rows.map((row) => {
      const parent = asParentStatus(row.parentStatus);
      return {
        ...row,
        parentStatus: parent,
        approach: approaches.get(row.studentId),
        mismatch: marksDisagree({ parent, school: row.schoolStatus }),
      };
    }),
    closure: closure?.name ?? null,
    workingDay: hours.isWorking(classId, date),
    week: hours.weekOf(classId),
    canCorrect: !refuseCorrection(caller, { ...found, date }, 'present'),
  };
}
