import { enrolledOn } from '#core/school/roster/enrolment-sql';

/** SQL for the class by which `findPupil` lets a teacher see `student`: today's, or else the last. */
export const currentClassOn = <Today extends string>(today: Today) =>
  `(select class_id from enrolment where student_id = student.id
    order by ${enrolledOn('enrolment', `${today}::date`)} desc, first_day desc limit 1)` as const;

/** SQL: a `with` query of the closures of classes $1 that touch the days from $2 to $3. */
export const CLOSED = `closed as materialized (
  select class_id, first_day, last_day from class_closure
  where class_id = any($1) and first_day <= $3 and last_day >= $2)`;
