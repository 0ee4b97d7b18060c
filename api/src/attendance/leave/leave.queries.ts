import type { Page, PageQuery } from '#contracts/fields';
import type { LeaveNoteView, SchoolNote } from '#contracts/attendance/leave';
import type { Parsed } from '#contracts/routes';
import type { Sql } from '#platform/sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { currentEnrolment } from '#core/school/roster/enrolment-sql';
import { scopeOf } from '../../http/access.policy.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { earliestFirst, latestFirst, readPage } from '../../http/paging.js';
import { readSchoolDay } from '../../school/settings/find-school.js';

const NOTE = `n.id, n.first_day as "from", n.last_day as "to", n.reason,
  (select name from account where id = n.written_by) as by,
  n.accepted_at is not null as accepted, n.declined_at is not null as declined, n.decline_reason,
  n.cancelled_at is not null as cancelled`;

export async function listNotes(
  sql: Sql,
  caller: Caller,
  studentId: string,
  query: PageQuery,
): Promise<Page<LeaveNoteView>> {
  const { today } = await findPupil(sql, caller, studentId);
  return readPage(
    sql,
    query,
    `select ${NOTE}, $2 and cancelled_at is null and last_day >= $3 as can_cancel,
       jsonb_build_array(${latestFirst('first_day')}, ${latestFirst('n.created_at')}, n.id) as sort_key
     from leave_note n
     where student_id = $1`,
    [studentId, caller.userType === 'parent', today],
  );
}

/** Today is $2. A note can be accepted after its days, which turns their absences into leave. */
const WAITING = `n.cancelled_at is null and coalesce(n.accepted_at, n.declined_at) is null
  and n.last_day >= $2::date - 7`;
const ANSWERED = `n.cancelled_at is null and coalesce(n.accepted_at, n.declined_at) is not null
  and n.last_day >= $2::date`;
const SHOWN = {
  waiting: WAITING,
  answered: ANSWERED,
  earlier: `not (${WAITING} or ${ANSWERED})`,
} as const;

/** A note belongs to the class that its pupil is in today, or was in last, as with `findPupil`. */
export async function listSchoolNotes(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /leave-notes', 'query'>,
): Promise<Page<SchoolNote>> {
  const { today } = await readSchoolDay(sql, caller.schoolId);
  const [wholeSchool, classIds] = scopeOf(caller);
  const inOrder = query.show === 'earlier' ? latestFirst : earliestFirst;
  return readPage(
    sql,
    query,
    `select ${NOTE}, false as can_cancel, n.student_id, student.name,
      ${CLASS_NAME} as class_name,
       jsonb_build_array(${inOrder('n.first_day')}, ${inOrder('n.created_at')}, n.id) as sort_key
     from leave_note n
      join student on student.id = n.student_id
      cross join ${currentEnrolment('$2::date')} e
      join class on class.id = e.class_id
     where n.school_id = $1 and (n.school_id = $3 or e.class_id = any($4)) and ${SHOWN[query.show]}`,
    [caller.schoolId, today, wholeSchool, classIds],
  );
}
