import type { ProblemBody } from '#contracts/problem';
import { formatDay } from '#domain/days';
import { t } from '#domain/language';
import type { Exam } from '#platform/entities/exams';
import type { Tx } from '#platform/sql';
import { yearOn } from '#core/school/calendar/years';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { Problem } from '../../http/problem.js';

// A class has one exam of a name and subject in a term. No index can say so: the academic year
// depends on the school's settings, and a database may hold twins from before this rule.

export type Twin = NonNullable<ProblemBody['exams']>[number] & { classId: string };

/** Whoever creates or edits an exam takes this first, so that two cannot make twins at once. */
export async function lockTimetable(tx: Tx, schoolId: string): Promise<void> {
  await tx.query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [`exams ${schoolId}`]);
}

/** The classes' exams of this name and subject that are in the same term, or on the same day. */
export function findTwins(
  tx: Tx,
  classIds: string[],
  { subjectId, name, term, date }: Pick<Exam, 'subjectId' | 'name' | 'term' | 'date'>,
): Promise<Twin[]> {
  return tx.query(
    `select exam.id, class_id, ${classNameOn('exam.date')} as class_name, subject.name as subject, date,
       exists (select from score where exam_id = exam.id) as marked
     from exam join class on class.id = class_id join subject on subject.id = subject_id
     join school on school.id = exam.school_id
     where class_id = any($1) and lower(subject.name) = (select lower(name) from subject where id = $2)
       and lower(exam.name) = lower($3)
       and (date = $5 or lower(term) = lower($4)
         and ${yearOn('exam.date')} = ${yearOn('$5::date')})
     order by array_position($1, class_id), date`,
    [classIds, subjectId, name, term, date],
  );
}

export function refuseTwins(name: string, twins: Twin[]): void {
  const [first] = twins;
  if (!first) return;
  const { className, subject, date } = first;
  const detail = t(
    '{{className}} already has {{name}} in {{subject}}, on {{day}}. Move that exam, or give this one another name.',
    { className, name, subject, day: formatDay(date) },
  );
  throw new Problem('duplicate', detail, { exams: twins.map(({ classId, ...exam }) => exam) });
}
