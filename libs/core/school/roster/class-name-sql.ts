const GRADE_AND = `class.grade || '-' ||`;

/** The name of `class` today, such as "5th-A". */
export const CLASS_NAME = `(${GRADE_AND} class.section)`;

/** The section of `class` as it was called on a day. `day` is SQL, such as `exam.date`. */
export const sectionOn = <Day extends string>(day: Day) =>
  `coalesce(
    (select former.section from former_section former
     where former.class_id = class.id and former.last_day >= ${day} order by former.last_day limit 1),
    class.section)` as const;

export const classNameOn = <Day extends string>(day: Day) =>
  `(${GRADE_AND} ${sectionOn(day)})` as const;
