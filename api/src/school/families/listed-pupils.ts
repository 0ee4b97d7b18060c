import type { Account } from '#platform/entities/accounts';
import type { Row, Sql } from '#platform/sql';
import { comingEnrolment } from '#core/school/roster/enrolment-sql';

// `reachable_contact` leaves out a barred adult's number, so to them no pupil is listed.
// `is_typed`: the number came from a parent's profile, and not from the school.
const LISTED = `select distinct on (student.id) student.id, student.name, student.school_id,
    date_of_birth, e.class_id, c.name as guardian_name, coalesce(guess.wrong_tries, 0) as wrong_tries,
    exists (
      select from guardian_link where contact_id = c.id and gave = 'contact' and mobile is null) as is_typed,
    exists (
      select from account where id = r.account_id and id <> $1 and email is not null) as has_other_account,
    exists (
      select from guardian_link
      where (account_id, student_id, status) = ($1, student.id, 'active')) as is_linked,
    (select id from guardian_link
     where (account_id, student_id, status) = ($1, student.id, 'pending') limit 1) as request_id
  from contact c
  join reachable_contact r on r.contact_id = c.id and r.kind = 'guardian' and r.roster_phone = $2
  join student on student.id = r.student_id
  join school on school.id = student.school_id and school.approved_at is not null
  join ${comingEnrolment('($4::timestamptz at time zone school.time_zone)::date')} e on true
  left join birth_date_guess guess on (guess.student_id, guess.phone) = (student.id, $2)
  where c.phone = $2 and not exists (
    select from bar where bar.student_id = student.id and ($1 = any(account_ids) or $3 = any(addresses)))
  order by student.id, is_typed, r.position` as const;

export type ListedPupil = Row<typeof LISTED>;

/** The pupils, in any approved school, who have a guardian with the account's verified mobile. */
export function listedPupils(
  sql: Sql,
  { id, mobile, email }: Pick<Account, 'id' | 'mobile' | 'email'>,
): Promise<ListedPupil[]> {
  return sql.query(LISTED, [id, mobile, email, sql.now]);
}
