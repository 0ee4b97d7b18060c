import { dayIn } from '#domain/days';
import type { Enrolment, Student } from '#platform/entities/roster';
import type { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import { notFound } from '../../http/problem.js';
import { seesPupil } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';

type SchoolRules =
  | 'timeZone'
  | 'yearStartMonth'
  | 'attendanceEnabled'
  | 'attendanceThreshold'
  | 'sharesResults'
  | 'gradeBands';

/** Plain values, as every parent's mark reads them. To change a pupil, use `lockPupil`. */
export interface Pupil {
  student: Readonly<Omit<Student, 'promotedOn' | 'formerlyPromotedOn' | 'lastDayBeforePromotion'>>;
  school: Readonly<Pick<School, 'id' | 'name' | 'phone' | 'address' | 'city' | SchoolRules>>;
  today: string;
  /** Oldest first. */
  enrolments: Readonly<Omit<Enrolment, 'formerRollNos'>>[];
  /** The one that holds today, or else the last. */
  current: Pupil['enrolments'][number];
}

export function enrolmentOn<Held extends Pick<Enrolment, 'firstDay' | 'lastDay'>>(
  enrolments: Held[],
  date: string,
): Held | undefined {
  return enrolments.find(({ firstDay, lastDay }) => firstDay <= date && date <= (lastDay ?? date));
}

/** Finds a pupil by id. It answers 404 unless the pupil is the caller's to see. */
export async function findPupil(sql: Sql, caller: Caller, studentId: string): Promise<Pupil> {
  const found = await sql.lookUp(
    `select
       json_build_object('id', p.id, 'schoolId', p.school_id, 'name', p.name, 'admissionNo', admission_no,
         'pen', pen, 'dateOfBirth', date_of_birth, 'address', p.address) as student,
       json_build_object('id', s.id, 'name', s.name, 'phone', phone, 'address', s.address,
         'city', city, 'timeZone', time_zone,
         'yearStartMonth', year_start_month, 'attendanceEnabled', attendance_enabled,
         'attendanceThreshold', attendance_threshold, 'sharesResults', shares_results,
         'gradeBands', grade_bands) as school,
       (select coalesce(json_agg(json_build_object('id', id, 'schoolId', school_id, 'studentId', student_id,
           'classId', class_id, 'rollNo', roll_no, 'firstDay', first_day, 'lastDay', last_day) order by first_day), '[]')
         from enrolment where student_id = p.id) as enrolments
     from student p join school s on s.id = p.school_id where p.id = $1::uuid`,
    [studentId],
  );
  const last = found?.enrolments.at(-1);
  if (!found || !last) throw notFound('Student');
  const today = dayIn(sql.now, found.school.timeZone);
  const current = enrolmentOn(found.enrolments, today) ?? last;
  if (!seesPupil(caller, current)) throw notFound('Student');
  refuseBarredStaff(caller, [found.student.id]);
  return { ...found, today, current };
}
