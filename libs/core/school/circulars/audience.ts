import type { CircularAudience, ClosureFacts } from '#domain/circulars';
import { numberFamilies } from '#domain/school/families';
import type { Sql } from '#platform/sql';
import { comingEnrolment, enrolledDuring, enrolledOn } from '../roster/enrolment-sql.js';
import { IS_CONCERNED } from './trip-sql.js';

export interface Member {
  studentId: string;
  family: number;
}

interface Addressed {
  schoolId: string;
  audience: CircularAudience;
  closure?: ClosureFacts | null;
}

/**
 * The pupils whose families a circular is for, as of `today`. Nothing else reads an audience to find
 * its pupils, so another kind of audience needs only its case here.
 */
export async function membersOf(sql: Sql, to: Addressed, today: string): Promise<Member[]> {
  const { schoolId, audience, closure } = to;
  if (audience.kind === 'bus') {
    const riders = await sql.query(
      `select student.id from student, ${comingEnrolment('$3')} e
       where student.id in (select student_id from bus_rider where bus_id = $1 and direction = coalesce($2, direction))
       order by 1`,
      [audience.busId, audience.direction ?? null, today],
    );
    return inFamilies(
      sql,
      riders.map(({ id }) => id),
    );
  }
  if (audience.kind === 'trip') {
    const going = await sql.query(
      `select p.student_id from trip join trip_pupil p on p.trip_id = trip.id
       join expected_enrolment e on e.student_id = p.student_id and ${enrolledOn('e', 'trip.date')}
       where trip.id = $1 and ${IS_CONCERNED} order by 1`,
      [audience.tripId],
    );
    return inFamilies(
      sql,
      going.map(({ studentId }) => studentId),
    );
  }
  const classIds = audience.kind === 'school' ? null : audience.classIds;
  const pupils = closure
    ? await sql.queryUnprepared(
        `select distinct student_id as "id!" from expected_enrolment e
         where school_id = $1 and ($2::uuid[] is null or class_id = any($2))
           and ${enrolledDuring('e', '$3', '$4')} order by 1`,
        [schoolId, classIds, closure.from > today ? closure.from : today, closure.to],
      )
    : await sql.queryUnprepared(
        `select student.id from student, ${comingEnrolment('$3')} e
         where student.school_id = $1 and ($2::uuid[] is null or e.class_id = any($2)) order by 1`,
        [schoolId, classIds, today],
      );
  return inFamilies(
    sql,
    pupils.map(({ id }) => id),
  );
}

/** A barred adult and an emergency contact join no pupils into a family. */
export async function inFamilies(sql: Sql, studentIds: string[]): Promise<Member[]> {
  const guardians = await sql.queryUnprepared(
    `select student_id as "student_id!",
       array[contact_id::text, account_id::text, address, roster_phone, own_phone] as "keys!"
     from reachable_contact where student_id = any($1) and kind = 'guardian'`,
    [studentIds],
  );
  return [...numberFamilies(studentIds, guardians)].map(([studentId, family]) => ({
    studentId,
    family,
  }));
}
