import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import { Student } from '#platform/entities/roster';
import type { Sql } from '#platform/sql';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, type Problem } from '../../http/problem.js';

/** How long a substitute's phone has to find a signal. */
const SUBSTITUTE_DAYS = 14;

/** A substitute whose day has passed has that class again, to hand in that day's register. */
export async function asOnThatDay(
  sql: Sql,
  caller: StaffCaller,
  classId: string,
  date: string,
): Promise<StaffCaller> {
  const { schoolId, accountId, classIds, coveredClassIds } = caller;
  if (seesClass(caller, { schoolId, classId }) && !coveredClassIds.includes(classId)) return caller;
  const covered = await sql.query(
    `select from class_teacher t join school on school.id = t.school_id
     where (t.school_id, t.account_id, t.class_id, t.only_on) = ($1, $2, $3, $4)
       and ($5::timestamptz at time zone school.time_zone)::date - t.only_on between 1 and $6`,
    [schoolId, accountId, classId, date, sql.now, SUBSTITUTE_DAYS],
  );
  return covered.length > 0
    ? { ...caller, classIds: [...classIds, classId], coveredClassIds: [] }
    : caller;
}

export async function notOnRegister(
  sql: Sql,
  { schoolId, date }: { schoolId: string; date: string },
  { marks }: { marks: { studentId: string }[] },
  id: string,
): Promise<Problem> {
  const field = `marks.${marks.findIndex(({ studentId }) => studentId === id)}.studentId`;
  if ((await sql.em.count(Student, { id, schoolId })) === 0)
    return fieldProblem('not-found', field, t('is not a pupil of this school'));
  const why = t('is not enrolled in this class on {{day}}', { day: formatDay(date) });
  return fieldProblem('not-enrolled', field, why);
}
