import { comingEnrolment, currentEnrolment, enrolledOn } from '#core/school/roster/enrolment-sql';
import { dayIn } from '#domain/days';
import type { Sql } from '#platform/sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { GRADES } from '#domain/grades';
import type { Page, PageQuery } from '#contracts/fields';
import type { PupilPhoto } from '#contracts/school/photos';
import { runsSchool, schoolsOf, seesPupil } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';
import { notFound } from '../../http/problem.js';
import { readPage } from '../../http/paging.js';
import { readChildrenInCare } from '../buses/in-care.js';
import { readLedPupils } from './led-pupils.js';

/** What the person in a photo is to one pupil. A guardian of siblings has one for each. */
interface Tie {
  standing: string | null;
  schoolId: string;
  studentId: string;
  classId: string;
  isEnrolled: boolean | null;
}

function maySee(caller: Caller, tie: Tie, inCare: Set<string>): boolean {
  const { standing, isEnrolled } = tie;
  if (isEnrolled && standing !== 'proposed' && inCare.has(tie.studentId)) return true;
  // Any member of staff may have to tell who a child is, to let her board or report her missing.
  if (caller.role === 'attendant') return isEnrolled === true && standing === 'pupil';
  if (caller.role === 'guard') return isEnrolled === true && standing !== 'proposed';
  if (caller.role === 'teacher') return standing === 'pupil' || seesPupil(caller, tie);
  return standing !== 'barred' && seesPupil(caller, tie);
}

/** Answers 404 unless the photo is the caller's to see. */
export async function readPhoto(sql: Sql, caller: Caller, id: string): Promise<Buffer> {
  const [photo] = await sql.query(
    `select bytes, school_id, time_zone from photo join school on school.id = school_id
     where photo.id = $1 and school_id = any($2)`,
    [id, schoolsOf(caller)],
  );
  if (!photo) throw notFound('Photo');
  if (runsSchool(caller, photo.schoolId)) return photo.bytes;

  const today = dayIn(sql.now, photo.timeZone);
  const ties = await sql.query(
    `select tie.standing, student.school_id, student.id as student_id, e.class_id as "class_id!",
       ${enrolledOn('e', '$2::date')} as is_enrolled
     from photo, lateral (
       select photo.student_id, 'pupil' as standing
       union all
       select student_id, case when approved_at is null then 'proposed' else 'collector' end
       from collector where id = photo.collector_id
       union all
       select student_id, 'barred' from bar
       where school_id = photo.school_id and (id = photo.bar_id or contact_id = photo.contact_id)
       union all
       select sc.student_id, 'guardian' from student_contact sc
       where sc.contact_id = photo.contact_id and exists (
         select from custody_adult a
         where (a.student_id, a.id, a.standing) = (sc.student_id, sc.contact_id, 'guardian'))
     ) tie
     join student on student.id = tie.student_id
     cross join ${currentEnrolment('$2::date')} e
     where photo.id = $1`,
    [id, today],
  );
  const inCare = await readChildrenInCare(sql, caller, today);
  const studentIds = ties.map(({ studentId }) => studentId);
  for (const studentId of await readLedPupils(sql, caller, studentIds, today))
    inCare.add(studentId);
  if (!ties.some((tie) => maySee(caller, tie, inCare))) throw notFound('Photo');
  return photo.bytes;
}

export function listPupilPhotos(
  sql: Sql,
  schoolId: string,
  query: PageQuery,
): Promise<Page<PupilPhoto>> {
  return readPage(
    sql,
    query,
    `select student.id as student_id, student.name, admission_no, ${CLASS_NAME} as class_name,
       (select id from photo where student_id = student.id) as photo_id,
       jsonb_build_array(array_position($3, grade), section, student.name, student.id) as sort_key
     from student join school on school.id = student.school_id
     join ${comingEnrolment('($2::timestamptz at time zone time_zone)::date')} e on true
     join class on class.id = e.class_id
     where student.school_id = $1`,
    [schoolId, sql.now, GRADES],
  );
}
