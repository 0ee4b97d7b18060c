/** The name of a closure that keeps the class from school on that day, or null. Both arguments are SQL. */
export const closureOn = <Class extends string, Day extends string>(classId: Class, day: Day) =>
  `(select name ${closures(classId, day)} limit 1)` as const;

/** Whether there is such a closure. */
export const closedOn = <Class extends string, Day extends string>(classId: Class, day: Day) =>
  `exists (select ${closures(classId, day)})` as const;

/** For a test of many days: a `with` query, `closed`, of the closures of classes $1 from $2 to $3. */
export const CLOSURES_OF_PERIOD = `closed as materialized (
  select class_id, first_day, last_day from class_closure
  where class_id = any($1) and first_day <= $3 and last_day >= $2)`;

/** As `closedOn`, among those. */
export const closedInPeriod = <Class extends string, Day extends string>(
  classId: Class,
  day: Day,
) =>
  `exists (select from closed where class_id = ${classId} and ${day} between first_day and last_day)` as const;

function closures<Class extends string, Day extends string>(classId: Class, day: Day) {
  return `from class_closure shut
    where shut.class_id = ${classId} and ${day} between shut.first_day and shut.last_day` as const;
}
