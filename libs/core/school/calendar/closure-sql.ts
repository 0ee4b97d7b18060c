/** The name of a closure that keeps the class from school on that day, or null. Both arguments are SQL. */
export const closureOn = <Class extends string, Day extends string>(classId: Class, day: Day) =>
  `(select name ${closures(classId, day)} limit 1)` as const;

/** Whether there is such a closure. */
export const closedOn = <Class extends string, Day extends string>(classId: Class, day: Day) =>
  `exists (select ${closures(classId, day)})` as const;

function closures<Class extends string, Day extends string>(classId: Class, day: Day) {
  return `from class_closure shut
    where shut.class_id = ${classId} and ${day} between shut.first_day and shut.last_day` as const;
}
