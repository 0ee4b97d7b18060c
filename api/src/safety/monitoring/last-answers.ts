import type { PageQuery } from '#contracts/fields';
import type { Reply } from '#contracts/routes';
import { ANSWERED } from '#contracts/safety/last-answers';
import { DAY_MS } from '#domain/days';
import { countFamilies } from '#domain/school/families';
import type { Sql } from '#platform/sql';
import { inFamilies } from '#core/school/circulars/audience';
import { COUNTED_ANSWERS } from '#core/school/circulars/circular-sql';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { comingEnrolment } from '#core/school/roster/enrolment-sql';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { slicePage } from '../../http/paging.js';
import { readSchoolDay } from '../../school/settings/find-school.js';

const RECENT_MS = 30 * DAY_MS;

/** It reads marks, issues' timelines and answers to circulars, none of which is ever pruned. */
export async function readLastAnswers(
  sql: Sql,
  caller: StaffCaller,
  query: PageQuery,
): Promise<Reply<'GET /last-answers'>> {
  const { schoolId, classIds, barredFrom } = caller;
  const { today } = await readSchoolDay(sql, schoolId);
  // An answer to an alert often sets the mark too, and is then the better name for it.
  const pupils = await sql.queryUnprepared(
    `select student.id as student_id, student.name, ${CLASS_NAME} as class_name, last.at, last.what,
       (select phone from reachable_contact
        where student_id = student.id and kind = 'guardian' and phone is not null
        order by position limit 1) as phone
     from student cross join ${comingEnrolment('$2')} e join class on class.id = e.class_id
     left join lateral (
       (select marked_at as at, 'mark' as what from mark
        where student_id = student.id and side = 'parent' and not exists (
          select from bar where bar.student_id = student.id and marked_by = any(account_ids))
        order by marked_at desc limit 1)
       union all
       select at, 'alert' from issue join issue_event on issue_id = issue.id
       where issue.student_id = student.id and (event @> '{"type": "resolved", "side": "parent"}'
         or event->>'type' = 'replied' and event->>'answer' in ('at-home', 'left-for-school'))
       union all
       (select answered_at, (select kind from circular where id = circular_id) from ${COUNTED_ANSWERS} a
        where student_id = student.id order by answered_at desc limit 1)
       order by at desc, what limit 1) last on true
     where student.school_id = $1 and ($3 or e.class_id = any($4)) and student.id <> all($5)`,
    [schoolId, today, runsSchool(caller, schoolId), classIds, barredFrom],
  );
  const members = await inFamilies(
    sql,
    pupils.map(({ studentId }) => studentId),
  );
  const familyOf = new Map(members.map(({ studentId, family }) => [studentId, family]));
  const timeOf = ({ at }: { at: Date | null }): number => at?.getTime() ?? 0;
  // Of a family's entries the last one stays, which is its latest.
  const latest = new Map(
    pupils
      .toSorted((a, b) => timeOf(a) - timeOf(b))
      .map((each) => [familyOf.get(each.studentId), each]),
  );
  const lines = pupils.map((pupil) => {
    const { at, what } = latest.get(familyOf.get(pupil.studentId)) ?? pupil;
    return {
      ...pupil,
      at: at?.toISOString() ?? null,
      what: ANSWERED.find((each) => each === what) ?? null,
    };
  });
  return {
    ...slicePage(query, lines, ({ at, className, name, studentId }) => [
      at ? Date.parse(at) : 0,
      className,
      name,
      studentId,
    ]),
    families: countFamilies(members),
    recent: [...latest.values()].filter((each) => timeOf(each) > sql.now.getTime() - RECENT_MS)
      .length,
  };
}
