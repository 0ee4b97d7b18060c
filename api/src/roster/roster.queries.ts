import type { Page } from '#contracts/fields';
import type { ClassView, StudentDetail, StudentView } from '#contracts/roster';
import type { Parsed } from '#contracts/routes';
import { isWorkingDay, type Week } from '#domain/calendar';
import { academicYearStart } from '#domain/days';
import { GRADES } from '#domain/grades';
import { addCounts, type StatusCounts, summarise } from '#domain/percentage';
import { StudentMonthStat } from '#platform/entities/attendance';
import { SchoolClass } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { scopeOf } from '../access/access.policy.js';
import type { Caller, StaffCaller } from '../access/caller.js';
import { findClass } from '../access/find-class.js';
import { findPupil } from '../access/find-pupil.js';
import { readPage } from '../http/paging.js';
import { BY_ROLL_NUMBER, GUARDIANS_OF_STUDENT } from './roster-sql.js';

type ClassRow = Omit<ClassView, 'marked' | 'absent' | 'expected'> & {
  counts: StatusCounts;
  date: string;
  week: Week;
  closed: boolean;
};

export function listClasses(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /classes', 'query'>,
): Promise<Page<ClassView>> {
  const [wholeSchool, classIds] = scopeOf(caller);
  return readPage(query, async (limit, offset) => {
    const rows = await sql.query<ClassRow>(
      `select class.id, grade, section, capacity, coalesce(stat.counts, '{}') as counts, day.date, school.week,
         exists (
           select from class_closure c
           where c.class_id = class.id and day.date between first_day and last_day) as closed,
         array(
           select distinct account.name from class_teacher t join account on account.id = t.account_id
           where t.class_id = class.id and (only_on is null or only_on = day.date)) as teachers,
         (select count(*)::int from enrolment e
          where e.class_id = class.id
            and day.date between e.first_day and coalesce(e.last_day, 'infinity')) as student_count
       from class
       join school on school.id = class.school_id
       cross join lateral (
         select coalesce($3, ($4::timestamptz at time zone school.time_zone)::date) as date) day
       left join class_day_stat stat on stat.class_id = class.id and stat.date = day.date
       where class.school_id = $1 or class.id = any($2)
       order by class.id = any($8), array_position($5, grade), section limit $6 offset $7`,
      [wholeSchool, classIds, query.date, sql.now, GRADES, limit, offset, caller.coveredClassIds],
    );
    return rows.map(({ counts, date, week, closed, ...row }) => ({
      ...row,
      expected: !closed && isWorkingDay(week, date),
      marked: Object.values(counts).reduce((sum, count) => sum + count, 0),
      absent: (counts.absent ?? 0) + (counts.leave ?? 0),
    }));
  });
}

export async function listStudents(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /students', 'query'>,
): Promise<Page<StudentView>> {
  if (query.classId) await findClass(sql, caller, query.classId);
  const [wholeSchool, classIds] = scopeOf(caller);
  return readPage(query, (limit, offset) =>
    sql.query<StudentView>(
      `select student.id, student.name, admission_no, e.roll_no, date_of_birth,
         (select last_day from enrolment where student_id = student.id order by first_day desc limit 1),
         class.id as class_id, grade, section, ${GUARDIANS_OF_STUDENT} as guardians
       from student
       join school on school.id = student.school_id
       cross join lateral (select ($5::timestamptz at time zone school.time_zone)::date as today) t
       -- Today's enrolment, else the next, else the last.
       join lateral (
         select class_id, roll_no, coalesce(last_day < today, false) as has_left
         from enrolment where student_id = student.id
         order by has_left, first_day > today, abs(first_day - today) limit 1) e on e.has_left = $9
       join class on class.id = e.class_id
       where student.school_id = $4 and (class.school_id = $1 or class.id = any($2))
         and ($3::uuid is null or class.id = $3)
       order by array_position($6, grade), section, ${BY_ROLL_NUMBER} limit $7 offset $8`,
      [
        wholeSchool,
        classIds,
        query.classId,
        caller.schoolId,
        sql.now,
        GRADES,
        limit,
        offset,
        query.left,
      ],
    ),
  );
}

export async function readStudent(sql: Sql, caller: Caller, id: string): Promise<StudentDetail> {
  const { student, school, today, current, enrolments } = await findPupil(sql, caller, id);
  const { em } = sql;
  const { grade, section } = await em.findOneOrFail(SchoolClass, current.classId);
  const history = [];
  for (const { classId, firstDay, lastDay = null } of enrolments) {
    const { grade, section } = await em.findOneOrFail(SchoolClass, classId);
    history.push({ classId, grade, section, firstDay, lastDay });
  }
  const months = await em.find(StudentMonthStat, {
    studentId: id,
    month: { $gte: academicYearStart(today, school.yearStartMonth), $lte: today },
  });
  const { name, phone, timeZone, attendanceEnabled } = school;
  return {
    id,
    name: student.name,
    admissionNo: student.admissionNo ?? null,
    rollNo: current.rollNo ?? null,
    dateOfBirth: student.dateOfBirth ?? null,
    pen: student.pen ?? null,
    address: student.address ?? null,
    enrolments: history,
    classId: current.classId,
    grade,
    section,
    school: { id: school.id, name, phone, timeZone, today, attendanceEnabled },
    year: summarise(addCounts(months.map(({ counts }) => counts))),
  };
}
