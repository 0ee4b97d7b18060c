import type { List, PupilReach } from '#contracts/school/circulars';
import { GRADES } from '#domain/grades';
import { REASONS } from '#domain/school/reach';
import type { Circular } from '#platform/entities/circulars';
import type { Sql } from '#platform/sql';
import { membersOf } from '#core/school/circulars/audience';
import { COUNTED_ANSWERS } from '#core/school/circulars/circular-sql';
import { readProgress } from '#core/school/circulars/read-progress';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { currentEnrolment } from '#core/school/roster/enrolment-sql';
import type { Scope } from './circulars.policy.js';

/**
 * How a circular stands for each pupil in the scope, by class and name. An answer's time is when it
 * was last changed or, in a rehearsal, first given.
 */
export async function readReach(sql: Sql, circular: Circular, scope: Scope): Promise<PupilReach[]> {
  const members = await readMembers(sql, circular, scope);
  const studentIds = [...members.keys()];
  const given = await sql.queryUnprepared(
    `select student_id, answered_by as by, answer, case when $2 then first_at else answered_at end as "at!"
     from ${COUNTED_ANSWERS} a where circular_id = $1 order by 4`,
    [circular.id, circular.kind === 'rehearsal'],
  );
  const answersOf = Map.groupBy(given, ({ studentId }) => studentId);
  const unknown = studentIds.filter((id) => !members.get(id)?.standing && !answersOf.has(id));
  const progress = await readProgress(sql, circular, unknown);
  const pupils = await sql.queryUnprepared(
    `select student.id as student_id, student.name, ${CLASS_NAME} as class_name,
       (select coalesce(jsonb_agg(jsonb_build_object('name', name, 'phone', phone) order by position), '[]')
        from reachable_contact where student_id = student.id and kind = 'guardian' and phone is not null) as guardians
     from student cross join ${currentEnrolment('$2')} e join class on class.id = e.class_id
     where student.id = any($1)
     order by array_position($3::text[], grade), section, student.name, student.id`,
    [studentIds, scope.today, GRADES],
  );
  return pupils.map((pupil) => {
    const member = members.get(pupil.studentId);
    const { standing, reasons } = progress.get(pupil.studentId) ?? member ?? {};
    const answers = answersOf.get(pupil.studentId) ?? [];
    return {
      ...pupil,
      family: member?.family ?? 0,
      standing: answers.length > 0 ? 'answered' : (standing ?? 'left'),
      reasons: answers.length > 0 ? [] : REASONS.filter((each) => reasons?.includes(each)),
      answers: answers.map(({ by, answer, at }) => ({ by, answer, at: at.toISOString() })),
    };
  });
}

/** A closure concerns whoever will be in its classes, so a pupil who was admitted since is listed too. */
async function readMembers(sql: Sql, circular: Circular, { today, only, except }: Scope) {
  const rows = await sql.queryUnprepared(
    'select student_id, family, standing, reasons from circular_pupil where circular_id = $1',
    [circular.id],
  );
  const stored = new Map(rows.map((row) => [row.studentId, row]));
  const isAhead = circular.closure && circular.closure.to >= today;
  const members = isAhead ? await membersOf(sql, circular, today) : rows;
  return new Map(
    members
      .filter(({ studentId }) => (only?.includes(studentId) ?? true) && !except.includes(studentId))
      .map((each) => [
        each.studentId,
        { standing: null, reasons: null, ...stored.get(each.studentId), ...each },
      ]),
  );
}

export const isLeft = ({ standing }: PupilReach): boolean => standing === 'left';

export function isInList({ answers }: PupilReach, list: List): boolean {
  const said = new Set(answers.map(({ answer }) => answer));
  const [one = 'unanswered'] = said;
  return list === 'all' || list === (said.size > 1 ? 'differ' : one);
}
