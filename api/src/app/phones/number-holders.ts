import type { Language } from '#domain/language';
import type { Row, Sql } from '#platform/sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';

const HOLDERS =
  `select r.name, r.contact_id, r.student_id, student.name as pupil, school.id as school_id,
    school.name as school, school.phone as school_phone, today,
    coalesce(a.language, c.language, school.contact_language) as language
  from contact c
  join reachable_contact r on r.contact_id = c.id
  left join account a on a.id = r.account_id
  join student on student.id = r.student_id
  join school on school.id = c.school_id and school.approved_at is not null,
  cast($2::timestamptz at time zone school.time_zone as date) as today
  where c.id in (
      select id from contact where phone = $1
      union select contact_id from guardian_link join account on account.id = account_id
      where account.phone = $1)
    and $1 in (r.roster_phone, r.own_phone) and a.suspended_at is null
    and exists (select from enrolment e where e.student_id = r.student_id and ${enrolledOn('e', 'today')})
  order by school.name, student.name` as const;
export type Holder = Row<typeof HOLDERS>;

/** One for each pupil whose contact has that number today. A barred adult is nobody's contact. */
export function holdersOf(sql: Sql, number: string): Promise<Holder[]> {
  return sql.query(HOLDERS, [number, sql.now]);
}

export function languageOf(holders: Holder[]): Language {
  return holders[0]?.language ?? 'en';
}
