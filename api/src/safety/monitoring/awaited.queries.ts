import type { Reply } from '#contracts/routes';
import { markOn } from '#core/attendance/marks/mark-sql';
import { readWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import type { Sql } from '#platform/sql';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { readSchoolDay } from '../../school/settings/find-school.js';

export async function listAwaited(
  sql: Sql,
  caller: StaffCaller,
): Promise<Reply<'GET /monitoring/awaited'>> {
  const { schoolId } = caller;
  const { today: date } = await readSchoolDay(sql, schoolId);
  const came = await sql.query(
    `select e.student_id, student.name, e.class_id, ${CLASS_NAME} as class_name
     from enrolment e join ${markOn('$2', 'school')} m on true
     join student on student.id = e.student_id join class on class.id = e.class_id
     where ${enrolledOn('e', '$2')} and m.status in ('absent', 'leave') and e.student_id in (
       select student_id from sighting
       where school_id = $1 and date = $2 and source in ('gate', 'bus') and kind in ('gate-in', 'seen'))
     order by student.name`,
    [schoolId, date],
  );
  const own = came.filter(
    ({ classId, studentId }) =>
      seesClass(caller, { schoolId, classId }) && !caller.barredFrom.includes(studentId),
  );
  if (own.length === 0) return { date, items: [] };
  const days = await readWhereabouts(
    sql,
    own.map(({ studentId }) => studentId),
    date,
  );
  const items = own.flatMap(({ studentId, name, className }) => {
    const { awaited, search } = days.get(studentId) ?? {};
    if (!awaited) return [];
    const at = awaited.observedAt.toISOString();
    return { studentId, name, className, at, bus: awaited.bus, isMissing: Boolean(search) };
  });
  return { date, items };
}
