import type { Page } from '#contracts/fields';
import type { PupilMatch } from '#contracts/attendance/lookups';
import type { Parsed } from '#contracts/routes';
import type { Sql } from '#platform/sql';
import { currentEnrolment } from '#core/school/roster/enrolment-sql';
import { scopeOf } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { readPage } from '../../http/paging.js';
import { readSchoolDay } from '../../school/settings/find-school.js';

/**
 * SQL: text without letter case, accents, apostrophes, nuktas or the signs for a nasal, and with a
 * space before each word. It is looser than `nameKey`, since a person chooses among the matches,
 * and is in SQL so that a large school's names are not all read at every keystroke.
 */
export const fold = <Words extends string>(text: Words) =>
  `(' ' || regexp_replace(
  regexp_replace(lower(normalize(${text}, nfkd)),
    '[''’\\u0300-\\u036f\\u200c\\u200d\\u0901\\u0902\\u093c\\u09bc\\u0a3c\\u0abc\\u0b3c\\u0c3c\\u0cbc]|[ङञणन]\\u094d(?=[क-घच-झट-ढत-ध])|म\\u094d(?=[प-भ])', '', 'g'),
  '[\\s.,-]+', ' ', 'g'))` as const;

/** Finds just those whom `findPupil` would open: by today's class, or else by the last. */
export async function searchPupils(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /pupil-search', 'query'>,
): Promise<Page<PupilMatch>> {
  const [wholeSchool, classIds] = scopeOf(caller);
  const { today } = await readSchoolDay(sql, caller.schoolId);
  return readPage(
    sql,
    query,
    `select student.id, student.name, admission_no, class.id as class_id, grade, section, e.roll_no, has_left,
       jsonb_build_array(rank > 0, has_left, rank, student.name, student.id) as sort_key
     from (
        with typed as materialized (
          select whole, array(
            select ' ' || word from unnest(string_to_array(whole, ' ')) word where word <> '') as words
          from (select ${fold('$5::text')} as whole) one),
        named as materialized (
          select id, name, admission_no, ${fold('name')} as folded from student where school_id = $3)
        select named.*, case
          when lower(admission_no) = lower($5) then 0 when starts_with(folded, whole) then 1 else 2 end as rank
        from named, typed
        where starts_with(lower(admission_no), lower($5))
          or words <> '{}' and not exists (select from unnest(words) word where strpos(folded, word) = 0)) student
      cross join ${currentEnrolment('$4::date')} e
      cross join lateral (select coalesce(e.last_day < $4, false) as has_left) leaving
      join class on class.id = e.class_id
     where class.school_id = $1 or class.id = any($2)`,
    [wholeSchool, classIds, caller.schoolId, today, query.q],
  );
}
