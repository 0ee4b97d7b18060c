import { dayIn } from '#domain/days';
import { t } from '#domain/language';
import { SchoolClass } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { fieldProblem, notFound } from '../../http/problem.js';
import { seesClass } from '../../http/access.policy.js';
import type { Caller } from '../../http/caller.js';

export interface FoundClass {
  classId: string;
  schoolId: string;
  attendanceEnabled: boolean;
  today: string;
}

/** Finds a class by id. It answers 404 unless the class is the caller's to see. */
export async function findClass(sql: Sql, caller: Caller, classId: string): Promise<FoundClass> {
  const [found] = await sql.query(
    `select class.id as class_id, class.school_id, school.time_zone, school.attendance_enabled
     from class join school on school.id = class.school_id where class.id = $1`,
    [classId],
  );
  if (!found || !seesClass(caller, found)) throw notFound('Class');
  return { ...found, today: dayIn(sql.now, found.timeZone) };
}

/** For class ids in a request's body, which must all be the school's own. */
export async function requireOwnClasses(
  sql: Sql,
  schoolId: string,
  ids: string[],
  field: string,
): Promise<void> {
  const wanted = [...new Set(ids)];
  if ((await sql.em.count(SchoolClass, { id: wanted, schoolId })) === wanted.length) return;
  throw fieldProblem('not-found', field, t('names a class that this school does not have'));
}
