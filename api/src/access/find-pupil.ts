import { dayIn } from '#domain/days';
import { Enrolment, Student } from '#platform/entities/roster';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { notFound } from '../http/problem.js';
import { seesPupil } from './access.policy.js';
import type { Caller } from './caller.js';

export interface Pupil {
  student: Student;
  school: School;
  today: string;
  /** Oldest first. */
  enrolments: Enrolment[];
  /** The one that holds today, or else the last. */
  current: Enrolment;
}

export function enrolmentOn(enrolments: Enrolment[], date: string): Enrolment | undefined {
  return enrolments.find(({ firstDay, lastDay }) => firstDay <= date && date <= (lastDay ?? date));
}

/** The way to a pupil by id: it answers 404 unless the pupil is the caller's to see. */
export async function findPupil(sql: Sql, caller: Caller, studentId: string): Promise<Pupil> {
  const { em } = sql;
  const enrolments = await em.find(Enrolment, { studentId }, { orderBy: { firstDay: 'asc' } });
  const last = enrolments.at(-1);
  if (!last) throw notFound('Student');
  const school = await em.findOneOrFail(School, last.schoolId);
  const today = dayIn(sql.now, school.timeZone);
  const current = enrolmentOn(enrolments, today) ?? last;
  if (!seesPupil(caller, current)) throw notFound('Student');
  return {
    student: await em.findOneOrFail(Student, studentId),
    school,
    today,
    enrolments,
    current,
  };
}
