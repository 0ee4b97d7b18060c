import { daysOf } from '#domain/school/calendar';
import { formatSpan } from '#domain/days';
import { plural, t } from '#domain/language';
import type { Tx } from '#platform/sql';
import { closedOn } from '#core/school/calendar/closure-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { readClassHours } from '#core/school/shifts/class-hours';
import { enrolmentOn } from '../../school/access/find-pupil.js';
import type { Notes } from '../../files/notes.js';
import type { Pupil } from './find-pupils.js';
import type { NewMark } from './plan-marks.js';
import type { MarkRow } from './read-marks.js';
import { spanOf } from './save-marks.js';

const MOST_FILLED = 100_000;

/**
 * A list of absences says nothing of the other days, and by itself gives 0%. So the office is asked,
 * and this gives the present marks that follow from a yes: for the file's classes, on the working
 * days from its first date to its last.
 */
export async function planOtherDays(
  tx: Tx,
  pupils: Map<MarkRow, Pupil>,
  today: string,
  notes: Notes,
): Promise<NewMark[]> {
  const rows = [...pupils].flatMap(([{ date, status }, { id, enrolments }]) => {
    const classId = enrolmentOn(enrolments, date)?.classId;
    return classId && date < today ? { id, classId, date, status } : [];
  });
  const counted = rows.filter(({ status }) => status !== 'holiday');
  const present = counted.filter(({ status }) => status === 'present');
  if (!counted.some(({ status }) => ['absent', 'leave', 'half-day'].includes(status))) return [];
  // A stray "Present" among the absences does not make it a whole register.
  if (present.length * 10 >= counted.length) return [];

  const span = spanOf(counted);
  const classIds = [...new Set(counted.map(({ classId }) => classId))];
  const hours = await readClassHours(tx, classIds);
  const days = daysOf(span);
  const working = classIds.flatMap((id) =>
    days.filter((day) => hours.isWorking(id, day)).map((day) => ({ id, day })),
  );
  // A day that the family or an issue says something of is the office's to settle.
  const marks = await tx.query(
    `with listed as (select * from jsonb_to_recordset($3) as r(id uuid, "classId" uuid, date date, status text))
     select e.student_id, e.id as enrolment_id, e.class_id, day as date, 'present' as status
     from enrolment e join unnest($1::uuid[], $2::date[]) as working(class_id, day)
       on working.class_id = e.class_id and ${enrolledOn('e', 'day')}
     where not exists (select from listed where (id, date) = (e.student_id, day))
       and not exists (select from listed where ("classId", date, status) = (e.class_id, day, 'holiday'))
       and not ${closedOn('e.class_id', 'day')}
       and not exists (
         select from mark m where (m.student_id, m.date) = (e.student_id, day)
           and (side = 'school' or status <> 'present'))
       and not exists (select from issue i where (i.student_id, i.date) = (e.student_id, day))
     limit $4`,
    [
      working.map(({ id }) => id),
      working.map(({ day }) => day),
      JSON.stringify(rows),
      MOST_FILLED + 1,
    ],
  );
  if (marks.length === 0) return [];

  const answer = notes.ask(null, null, {
    key: 'otherDays',
    message: t(
      'The file lists absences only, for {{classes}}, {{span}}. Were all their pupils present on each working day for which it has no row?',
      {
        classes: plural('{{count}} class', '{{count}} classes', classIds.length),
        span: formatSpan(span),
      },
    ),
    choices: [
      { value: 'present', label: t('Yes, mark them present') },
      { value: 'unmarked', label: t('No, count only the days in the file') },
    ],
  });
  if (answer !== 'present') return [];
  if (marks.length <= MOST_FILLED) return marks;
  notes.error(
    null,
    null,
    t('That would be over 1,00,000 marks. Please import a few classes at a time.'),
  );
  return [];
}
