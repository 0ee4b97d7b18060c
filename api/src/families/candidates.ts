import type { ParentSignUp } from '#contracts/accounts';
import type { GuardianLinkView } from '#contracts/families';
import { studentNotFound } from '#contracts/messages';
import { nameFits, nameKey } from '#domain/names';
import { SchoolClass } from '#platform/entities/schools';
import type { Platform } from '#platform/platform';
import type { Sql } from '#platform/sql';
import { fieldProblem } from '../http/problem.js';
import { BY_ROLL_NUMBER, GUARDIANS_OF_STUDENT } from '../roster/roster.queries.js';
import { findPublicSchool } from '../school/school.queries.js';

export type Candidate = GuardianLinkView['candidates'][number];

/** The pupils of a class, now or soon, whom a typed name fits. */
export async function findCandidates(
  sql: Sql,
  classId: string,
  typedName: string,
): Promise<Candidate[]> {
  const pupils = await sql.query<Candidate>(
    `select student.id, student.name, admission_no, e.roll_no, ${GUARDIANS_OF_STUDENT} as guardians
     from enrolment e
     join student on student.id = e.student_id
     join school on school.id = e.school_id
     where e.class_id = $1
       and coalesce(e.last_day, 'infinity') >= ($2::timestamptz at time zone school.time_zone)::date
     order by ${BY_ROLL_NUMBER}`,
    [classId, sql.now],
  );
  return pupils.filter(({ name }) => nameFits(typedName, name));
}

/** The class that a parent's sign-up names, if it has such a child. */
export async function findClaimedClass(platform: Platform, form: ParentSignUp): Promise<string> {
  const { db } = platform;
  const school = await findPublicSchool(platform, form.schoolId);
  const classes = await db.em.find(SchoolClass, { schoolId: school.id, grade: form.childClass });
  const claimed = classes.find(({ section }) => nameKey(section) === nameKey(form.childSection));
  if (claimed && (await findCandidates(db, claimed.id, form.childName)).length > 0)
    return claimed.id;
  throw fieldProblem('student-not-found', 'childName', studentNotFound(form.childName));
}
