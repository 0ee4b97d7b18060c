import type { GateDay, WatchedPupil } from '#contracts/safety/gate';
import { readCustody } from '#core/school/custody/read-custody';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { currentEnrolment, enrolledOn } from '#core/school/roster/enrolment-sql';
import type { Sql } from '#platform/sql';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { readTodaysPasses } from './passes.queries.js';
import { readGateUse } from '../../school/settings/school.queries.js';

const NAMED = `student.id as student_id, student.name, ${CLASS_NAME} as class_name` as const;
/** Joins `student` to the class of day $2. */
const IN_CLASS =
  `join ${currentEnrolment('$2::date')} e on true join class on class.id = e.class_id` as const;

export async function readGateDay(sql: Sql, caller: StaffCaller): Promise<GateDay> {
  const { schoolId, accountId } = caller;
  const { school, today } = await readSchoolDay(sql, schoolId);
  const passes = await readTodaysPasses(sql, schoolId, today);
  const stops = await sql.query(
    `select s.id, ${NAMED}, s.at, s.adult_name, s.maker_name as by
     from gate_stop s join student on student.id = s.student_id ${IN_CLASS}
     where s.school_id = $1 and s.date = $2 order by s.at desc`,
    [schoolId, today],
  );
  const releases = await sql.query(
    `select s.id, ${NAMED}, s.observed_at as at, s.maker_name as by, s.handed_to as "handed_to!", s.to_name,
       case when $3 then s.reason end as reason,
       s.handed_to <> 'barred' and ($3 or coalesce(s.made_by = $4, false)) as "may_void!"
     from sighting s join student on student.id = s.student_id ${IN_CLASS}
     where s.school_id = $1 and s.date = $2 and s.kind = 'released' and (s.source = 'gate' or s.handed_to = 'barred')
       and not exists (select from sighting v where (v.student_id, v.date, v.voids) = (s.student_id, s.date, s.id))
     order by s.observed_at desc limit 100`,
    [schoolId, today, runsSchool(caller, schoolId), accountId],
  );
  return {
    ...{ today, timeZone: school.timeZone, schoolPhone: school.phone },
    ...(await readGateUse(sql, schoolId)),
    expected: passes
      .filter(({ status }) => status === 'approved')
      .map(({ studentId, studentName: name, className, time, collectorName }) => ({
        studentId,
        name,
        className,
        time,
        collectorName,
      })),
    stops: stops.map((each) => ({ ...each, at: each.at.toISOString() })),
    releases: releases.map((each) => ({ ...each, at: each.at.toISOString() })),
  };
}

export async function listWatched(sql: Sql, schoolId: string): Promise<WatchedPupil[]> {
  const { today } = await readSchoolDay(sql, schoolId);
  const pupils = await sql.query(
    `select ${NAMED} from student ${IN_CLASS}
     where student.id in (select student_id from bar where school_id = $1) and ${enrolledOn('e', '$2')}
     order by student.name, student.id`,
    [schoolId, today],
  );
  const custodies = await readCustody(
    sql,
    pupils.map(({ studentId }) => studentId),
  );
  return pupils.flatMap((pupil) => {
    const custody = custodies.get(pupil.studentId);
    return custody ? { ...pupil, custody } : [];
  });
}
