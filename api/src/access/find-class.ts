import { dayIn } from '#domain/days';
import type { Sql } from '#platform/sql';
import { notFound } from '../http/problem.js';
import { seesClass } from './access.policy.js';
import type { Caller } from './caller.js';

export interface FoundClass {
  classId: string;
  schoolId: string;
  attendanceEnabled: boolean;
  today: string;
}

/** The way to a class by id: it answers 404 unless the class is the caller's to see. */
export async function findClass(sql: Sql, caller: Caller, classId: string): Promise<FoundClass> {
  const [found] = await sql.query<Omit<FoundClass, 'today'> & { timeZone: string }>(
    `select class.id as class_id, class.school_id, school.time_zone, school.attendance_enabled
     from class join school on school.id = class.school_id where class.id = $1`,
    [classId],
  );
  if (!found || !seesClass(caller, found)) throw notFound('Class');
  return { ...found, today: dayIn(sql.now, found.timeZone) };
}
