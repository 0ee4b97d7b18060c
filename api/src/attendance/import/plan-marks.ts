import { marksDisagree } from '#domain/attendance/comparison';
import { t } from '#domain/language';
import { asParentStatus, type Marks, type Status } from '#domain/marks';
import { dayInFull } from '#domain/school/enrolment-days';
import { statusWord } from '#domain/status-word';
import type { Tx } from '#platform/sql';
import type { PupilMark } from '#core/attendance/marks/marking';
import { enrolmentOn } from '../../school/access/find-pupil.js';
import { queryInBatches } from '#platform/batches';
import { rowName } from '../../files/notes.js';
import type { Pupil } from './find-pupils.js';
import type { MarkRow } from './read-marks.js';

export type NewMark = PupilMark & { date: string };

const UNMARKED = { parent: null, school: null, hasIssue: false };

/**
 * The marks that the school does not have yet. What stands in a row's way is noted on it. Dates are
 * given with their year, since a date misread is the likeliest cause of an error.
 */
export async function planMarks(
  tx: Tx,
  schoolId: string,
  pupils: Map<MarkRow, Pupil>,
  today: string,
): Promise<NewMark[]> {
  const stored = await readStoredDays(tx, schoolId, pupils);
  const firstRows = new Map<string, MarkRow>();
  const marks: NewMark[] = [];
  for (const [row, pupil] of pupils) {
    const { cells, date, status } = row;
    const key = `${pupil.id} ${date}`;
    const earlier = firstRows.get(key);
    if (earlier && earlier.status !== status) {
      cells.error(
        'status',
        t('{{name}} is {{status}} on {{date}} here, but {{earlier}} in {{row}}', {
          name: pupil.name,
          status: statusWord(status),
          date: dayInFull(date),
          earlier: statusWord(earlier.status),
          row: rowName(earlier.cells),
        }),
      );
    }
    if (earlier) continue;
    firstRows.set(key, row);

    const day = stored.get(key) ?? UNMARKED;
    if (day.school === status) continue;
    const enrolment = enrolmentOn(pupil.enrolments, date);
    const clash = clashOf(day, status);
    if (date >= today) {
      // Such a mark would either alarm a family or, saved in silence, hide a missing child.
      cells.error(
        'date',
        t('{{date}} is not over yet. Only earlier days can be imported; please use the register.', {
          date: dayInFull(date),
        }),
      );
    } else if (!enrolment) {
      cells.error('date', notEnrolled(pupil, date));
    } else if (clash) {
      cells.error(
        'status',
        t(
          "{{name}} {{clash}} on {{date}}. Please settle that day on the pupil's page, or remove this row.",
          { name: pupil.name, clash, date: dayInFull(date) },
        ),
      );
    } else {
      const { id: enrolmentId, classId } = enrolment;
      marks.push({ studentId: pupil.id, enrolmentId, classId, date, status });
    }
  }
  return marks;
}

/**
 * An import asks for no comparison, but any later edit of that register does. A mark saved after
 * its day then raises nothing, unless it contradicts the family's or the day has an issue.
 */
function clashOf(day: Marks & { hasIssue: boolean }, status: Status): string | null {
  if (day.school) return t('is already marked {{status}}', { status: statusWord(day.school) });
  if (day.parent && marksDisagree({ parent: day.parent, school: status })) {
    return t('was marked {{status}} by the family', { status: statusWord(day.parent) });
  }
  return day.hasIssue ? t('has an issue') : null;
}

function notEnrolled({ name, enrolments }: Pupil, date: string): string {
  const left = enrolments.findLast(({ firstDay }) => firstDay <= date)?.lastDay;
  const why = left
    ? t('left on {{left}}', { left: dayInFull(left) })
    : t('joined on {{firstDay}}', { firstDay: dayInFull(enrolments[0]?.firstDay ?? date) });
  return t('{{name}} {{why}}, and was not enrolled on {{date}}', {
    name,
    why,
    date: dayInFull(date),
  });
}

async function readStoredDays(tx: Tx, schoolId: string, pupils: Map<MarkRow, Pupil>) {
  const days = await queryInBatches(
    tx,
    schoolId,
    pupils,
    ([{ date }, { id }]) => ({ id, date }),
    `select r.id as "student_id!", r.date as "date!",
       (select status from mark m where (m.student_id, m.date, side) = (r.id, r.date, 'school')) as school,
       (select status from mark m where (m.student_id, m.date, side) = (r.id, r.date, 'parent')) as parent,
       exists (
         select from issue i where (i.school_id, i.student_id, i.date) = ($1, r.id, r.date)) as has_issue
     from jsonb_to_recordset($2) as r(id uuid, date date)`,
  );
  return new Map(
    days.map((day) => [
      `${day.studentId} ${day.date}`,
      { ...day, parent: asParentStatus(day.parent) },
    ]),
  );
}
