import type { GuardianLinkView } from '#contracts/school/families';
import { claimFits } from '#domain/names';
import type { GuardianLink } from '#platform/entities/roster';
import type { Sql } from '#platform/sql';
import { comingEnrolment, enrolledDuring } from '#core/school/roster/enrolment-sql';
import { BY_ROLL_NUMBER, GUARDIANS_OF_STUDENT } from '../roster/roster-sql.js';

type Candidate = Omit<GuardianLinkView['candidates'][number], 'caution'>;

/** The pupils of a class, now or soon, whom a typed name fits. */
export async function findCandidates(
  sql: Sql,
  classId: string,
  typedName: string,
): Promise<Candidate[]> {
  const pupils = await sql.query(
    `select student.id, student.name, admission_no, e.roll_no, ${GUARDIANS_OF_STUDENT} as guardians
     from enrolment e
     join student on student.id = e.student_id
     join school on school.id = e.school_id
     where e.class_id = $1
       and ${enrolledDuring('e', '($2::timestamptz at time zone time_zone)::date', "'infinity'")}
     order by ${BY_ROLL_NUMBER}`,
    [classId, sql.now],
  );
  return pupils.filter(({ name }) => claimFits(typedName, name));
}

/** The pupils whom a request may mean. One that came by a mobile names its pupil itself. */
export function candidatesFor(
  sql: Sql,
  {
    studentId,
    typedClassId,
    typedName,
  }: Pick<GuardianLink, 'studentId' | 'typedClassId' | 'typedName'>,
): Promise<Candidate[]> {
  if (!studentId) return findCandidates(sql, typedClassId, typedName);
  return sql.query(
    `select student.id, student.name, admission_no, e.roll_no, ${GUARDIANS_OF_STUDENT} as guardians
     from student join school on school.id = student.school_id
     join ${comingEnrolment('($2::timestamptz at time zone time_zone)::date')} e on true
     where student.id = $1`,
    [studentId, sql.now],
  );
}
