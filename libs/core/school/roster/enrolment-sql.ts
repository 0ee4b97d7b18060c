// Each argument is SQL: `enrolment` is a table or its alias, and a day may be `$2` or `exam.date`.

/** Whether the pupil is in the enrolment's class on that day. */
export const enrolledOn = <Enrolment extends string, Day extends string>(
  enrolment: Enrolment,
  day: Day,
) =>
  `(${day} between ${enrolment}.first_day and coalesce(${enrolment}.last_day, 'infinity'))` as const;

/** Whether the pupil is in it on any day from `from` to `to`. */
export const enrolledDuring = <Enrolment extends string, From extends string, To extends string>(
  enrolment: Enrolment,
  from: From,
  to: To,
) =>
  `(${enrolment}.first_day <= ${to} and coalesce(${enrolment}.last_day, 'infinity') >= ${from})` as const;

/** To join `student` to the enrolment of that day, or else to the latest. */
export const currentEnrolment = <Day extends string>(day: Day) =>
  `lateral (select * from enrolment where student_id = student.id
    order by ${enrolledOn('enrolment', day)} desc, first_day desc limit 1)` as const;

/** To join `student` to the enrolment of that day, or else to the next. One who has left has none. */
export const comingEnrolment = <Day extends string>(day: Day) =>
  `lateral (select * from enrolment where student_id = student.id
    and coalesce(last_day, 'infinity') >= ${day} order by first_day limit 1)` as const;
