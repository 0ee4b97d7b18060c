import type { Shortage } from '#contracts/reports';
import { isWithin } from '#domain/calendar';
import { academicYearStart } from '#domain/days';
import { toRecover } from '#domain/forecast';
import { t } from '#domain/language';
import { isBelow, summarise } from '#domain/percentage';
import type { Sql } from '#platform/sql';
import type { StaffCaller } from '../access/caller.js';
import { fieldProblem } from '../http/problem.js';
import { readSchoolDay } from '../school/find-school.js';
import { readCounts } from './counts.queries.js';
import { listEnrolled } from './pupils.queries.js';
import { readWarnings } from './warnings.queries.js';

export async function readShortage(
  sql: Sql,
  caller: StaffCaller,
  { date, classId }: { date?: string; classId?: string },
): Promise<Shortage> {
  const { school, today } = await readSchoolDay(sql, caller.schoolId);
  const asOn = date ?? today;
  if (asOn > today)
    throw fieldProblem('invalid-input', 'date', t('Choose today or an earlier day.'));
  const threshold = school.attendanceThreshold;
  const span = { from: academicYearStart(asOn, school.yearStartMonth), to: asOn };
  const pupils = await listEnrolled(sql, caller, asOn, classId);
  const ids = pupils.map(({ studentId }) => studentId);
  const counts = await readCounts(sql, ids, span, 'statistics');
  const warnings = await readWarnings(sql, ids);
  const counted = pupils
    .map((pupil) => ({ ...pupil, year: summarise(counts.get(pupil.studentId) ?? {}) }))
    .filter(({ year }) => year.days > 0);
  const items = counted
    .filter(({ year }) => isBelow(year, threshold))
    .map((pupil) => ({
      ...pupil,
      toRecover: toRecover(pupil.year, threshold),
      warnedOn:
        warnings.get(pupil.studentId)?.find((each) => isWithin(each.asOn, span))?.asOn ?? null,
    }));
  return { from: span.from, asOn, threshold, counted: counted.length, items };
}
