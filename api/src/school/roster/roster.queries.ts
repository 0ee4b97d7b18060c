import type { Page } from '#contracts/fields';
import type { ClassView, StudentDetail, StudentView } from '#contracts/school/roster';
import type { Parsed } from '#contracts/routes';
import { GRADES } from '#domain/grades';
import type { Sql } from '#platform/sql';
import { sectionOn } from '#core/school/roster/class-name-sql';
import { readWaitingPromotion } from '#core/school/promotion/promotion.queries';
import { closedOn } from '#core/school/calendar/closure-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { readClassHours } from '#core/school/shifts/class-hours';
import { BusRider } from '#platform/entities/buses';
import { scopeOf } from '../../http/access.policy.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { findClass } from '../access/find-class.js';
import { enrolmentOn, type Pupil } from '../access/find-pupil.js';
import { mapPage, readPage } from '../../http/paging.js';
import { notFound } from '../../http/problem.js';
import { readSchoolDay } from '../settings/find-school.js';
import { BY_ROLL_NUMBER, GUARDIANS_OF_STUDENT } from './roster-sql.js';

export async function listClasses(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /classes', 'query'>,
): Promise<Page<ClassView>> {
  const [wholeSchool, classIds] = scopeOf(caller);
  const page = await readPage(
    sql,
    query,
    `select class.id, grade, ${sectionOn('day.date')} as section, capacity, coalesce(stat.counts, '{}') as counts, day.date,
      ${closedOn('class.id', 'day.date')} as closed,
      array(
        select distinct account.name from class_teacher t join account on account.id = t.account_id
        where t.class_id = class.id and (only_on is null or only_on = day.date)) as teachers,
      (select count(*)::int from enrolment e
       where e.class_id = class.id
         and ${enrolledOn('e', 'day.date')}) as student_count,
       jsonb_build_array(class.id = any($6), array_position($5, grade), class.section) as sort_key
     from class
      join school on school.id = class.school_id
      cross join lateral (
        select coalesce($3, ($4::timestamptz at time zone school.time_zone)::date) as date) day
      left join class_day_stat stat on stat.class_id = class.id and stat.date = day.date
     where class.school_id = $1 or class.id = any($2)`,
    [wholeSchool, classIds, query.date, sql.now, GRADES, caller.coveredClassIds],
  );
  const hours = await readClassHours(
    sql,
    page.items.map(({ id }) => id),
  );
  return mapPage(page, ({ counts, date, closed, ...row }) => ({
    ...row,
    expected: !closed && hours.isWorking(row.id, date),
    // Marks that were made before the class was closed count for nothing.
    marked: closed ? 0 : Object.values(counts).reduce((sum, count) => sum + count, 0),
    absent: closed ? 0 : (counts.absent ?? 0) + (counts.leave ?? 0),
  }));
}

export async function listStudents(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /students', 'query'>,
): Promise<Page<StudentView>> {
  if (query.classId) await findClass(sql, caller, query.classId);
  const [wholeSchool, classIds] = scopeOf(caller);
  const { today } = await readSchoolDay(sql, caller.schoolId);
  // Each pupil's enrolment of today, else the next, else the last.
  return readPage(
    sql,
    query,
    `select student.id, student.name, admission_no, e.roll_no, date_of_birth,
      (select last_day from enrolment where student_id = student.id order by first_day desc limit 1),
      class.id as class_id, grade, ${sectionOn('least(e.last_day, $5)')} as section,
      ${GUARDIANS_OF_STUDENT} as guardians,
       class.place as sort_group, jsonb_build_array(class.place, e.roll_no is null, ${BY_ROLL_NUMBER}) as sort_key
     from (
        select *, to_jsonb(lpad(array_position($6, grade)::text, 2, '0') || section) as place from class
        where school_id = $4 and (school_id = $1 or id = any($2)) and ($3::uuid is null or id = $3)
        order by place) class
      join enrolment e on e.class_id = class.id and (
        ${enrolledOn('e', '$5')} or e.id = (
          select id from enrolment where student_id = e.student_id
          order by coalesce(last_day < $5, false), first_day > $5, abs(first_day - $5) limit 1))
      join student on student.id = e.student_id
     where coalesce(e.last_day < $5, false) = $7`,
    [wholeSchool, classIds, query.classId, caller.schoolId, today, GRADES, query.left],
    { isGrouped: true },
  );
}

export async function describePupil(
  sql: Sql,
  caller: Caller,
  pupil: Pupil,
): Promise<Omit<StudentDetail, 'year'>> {
  const { student, school, today, current } = pupil;
  const { id } = student;
  const history = await sql.query(
    `select class_id, grade, ${sectionOn('least(e.last_day, $2)')} as section, first_day, e.last_day
     from enrolment e join class on class.id = e.class_id where student_id = $1 order by first_day`,
    [id, today],
  );
  const held = enrolmentOn(history, today) ?? history.at(-1);
  if (!held) throw notFound('Student');
  const { name, phone, timeZone, attendanceEnabled, attendanceThreshold } = school;
  return {
    id,
    name: student.name,
    admissionNo: student.admissionNo ?? null,
    rollNo: current.rollNo ?? null,
    dateOfBirth: student.dateOfBirth ?? null,
    pen: student.pen ?? null,
    address: student.address ?? null,
    enrolments: history,
    ridesBus: (await sql.em.count(BusRider, { studentId: pupil.student.id })) > 0,
    promotion: caller.role ? await readPlanFor(sql, pupil) : null,
    classId: current.classId,
    grade: held.grade,
    section: held.section,
    school: { id: school.id, name, phone, timeZone, today, attendanceEnabled, attendanceThreshold },
  };
}

async function readPlanFor(
  sql: Sql,
  { student, school, enrolments }: Pupil,
): Promise<StudentDetail['promotion']> {
  const waiting = await readWaitingPromotion(sql, school.id);
  const seat = waiting && enrolmentOn(enrolments, waiting.day);
  if (!seat || seat.firstDay === waiting.day) return null;
  return { from: waiting.day, to: waiting.nextClass(student.id, seat.classId) };
}
