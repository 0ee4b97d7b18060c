import type { CircularAudience } from '#domain/circulars';
import { t } from '#domain/language';
import { Circular } from '#platform/entities/circulars';
import type { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { comingEnrolment } from '#core/school/roster/enrolment-sql';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, notFound } from '../../http/problem.js';
import { readSchoolDay } from '../settings/find-school.js';

/** Whose lines of a circular a member of staff reads. Every count is of these pupils alone. */
export interface Scope {
  school: School;
  today: string;
  /** Null for every pupil. */
  only: string[] | null;
  except: string[];
}

/** A day's substitute has the register, and not the families. */
export function ownClasses({ classIds, coveredClassIds }: StaffCaller): string[] {
  return classIds.filter((id) => !coveredClassIds.includes(id));
}

export async function readScope(sql: Sql, caller: StaffCaller): Promise<Scope> {
  const day = await readSchoolDay(sql, caller.schoolId);
  if (runsSchool(caller, caller.schoolId)) return { ...day, only: null, except: caller.barredFrom };
  const pupils = await sql.query(
    `select student.id from student, ${comingEnrolment('$2')} e
     where student.id in (select student_id from enrolment where class_id = any($1)) and e.class_id = any($1)`,
    [ownClasses(caller), day.today],
  );
  return { ...day, only: pupils.map(({ id }) => id), except: caller.barredFrom };
}

/** SQL: circular `c` is a notice that account $2 may read, given a scope's `only` as $3. */
export const IS_READABLE = `c.kind <> 'rehearsal' and ($3::uuid[] is null or c.author_id = $2 or exists (
  select from circular_pupil where circular_id = c.id and student_id = any($3)))`;

/** It answers 404 unless the notice is the caller's to read. */
export async function findNotice(
  sql: Sql,
  caller: StaffCaller,
  id: string,
): Promise<{ circular: Circular; scope: Scope }> {
  const scope = await readScope(sql, caller);
  const found = await sql.query(
    `select from circular c where school_id = $1 and id = $4 and ${IS_READABLE}`,
    [caller.schoolId, caller.accountId, scope.only, id],
  );
  if (found.length === 0) throw notFound('Notice');
  return { circular: await sql.em.findOneOrFail(Circular, id), scope };
}

/** Whether the caller may send it again or take it back. A teacher may only her own. */
export function answersFor(caller: StaffCaller, { schoolId, authorId }: Circular): boolean {
  return runsSchool(caller, schoolId) || authorId === caller.accountId;
}

/** A trip's leader may write to its families, whatever their classes. */
export async function findTripAudience(
  sql: Sql,
  caller: StaffCaller,
  tripId: string,
): Promise<CircularAudience> {
  const [trip] = await sql.query(
    'select name from trip where (school_id, id) = ($1, $2) and ($3 or leader_id = $4)',
    [caller.schoolId, tripId, runsSchool(caller, caller.schoolId), caller.accountId],
  );
  if (!trip) throw fieldProblem('not-found', 'tripId', t('is not a trip that you lead'));
  return { kind: 'trip', name: trip.name, tripId };
}
