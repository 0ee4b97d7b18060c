import type { ScopeQuery } from '#contracts/attendance/analytics';
import { GRADES } from '#domain/grades';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { runsSchool, scopeOf } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { findClass } from '../../school/access/find-class.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { type Window, windowOf } from './trend.js';

/** The classes and days that a figure is drawn from. */
export interface Scope extends Window {
  school: School;
  today: string;
  /** In the school's order. */
  classes: { classId: string; name: string }[];
  classIds: string[];
  wholeSchool: boolean;
}

/** One class if it is named, and otherwise all that the caller may see. */
export async function findScope(sql: Sql, caller: StaffCaller, query: ScopeQuery): Promise<Scope> {
  if (query.classId) await findClass(sql, caller, query.classId);
  const { school, today } = await readSchoolDay(sql, caller.schoolId);
  const [schoolId, ownClassIds] = scopeOf(caller);
  const window = windowOf(query, await readYears(sql, school), today);
  const classes = await sql.query(
    `select id as class_id, ${classNameOn('$5')} as name from class
     where (school_id = $1 or id = any($2)) and ($3::uuid is null or id = $3)
     order by array_position($4, grade), section`,
    [schoolId, ownClassIds, query.classId, GRADES, window.through],
  );
  return {
    ...window,
    school,
    today,
    classes,
    classIds: classes.map(({ classId }) => classId),
    wholeSchool: runsSchool(caller, school.id) && !query.classId,
  };
}
