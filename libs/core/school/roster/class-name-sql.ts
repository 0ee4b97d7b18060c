/** SQL for the section of `class` as it was called on a day. `day` is SQL, such as `exam.date`. */
export function sectionOn(day: string): string {
  return `coalesce(
    (select former.section from former_section former
     where former.class_id = class.id and former.last_day >= ${day} order by former.last_day limit 1),
    class.section)`;
}

/** SQL for the name of `class` on a day, such as "5th-A". */
export function classNameOn(day: string): string {
  return `(class.grade || '-' || ${sectionOn(day)})`;
}
