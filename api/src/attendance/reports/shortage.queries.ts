import type { Shortage } from '#contracts/attendance/reports';
import { isWithin } from '#domain/school/calendar';
import { recovery } from '#domain/attendance/forecast';
import { t } from '#domain/language';
import { isBelow, summarise } from '#domain/attendance/percentage';
import type { Sql } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { readCounts } from './counts.queries.js';
import { readDaysAhead } from '../early-warning/days-ahead.js';
import { fewAtATime, idsOf, listEnrolled } from './pupils.queries.js';
import { readWarnings } from '../early-warning/warnings.queries.js';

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
  const { from, to: yearEnd } = (await readYears(sql, school)).spanOn(asOn);
  const span = { from, to: asOn };
  const pupils = await listEnrolled(sql, caller, asOn, classId);
  const counted = await fewAtATime(pupils, async (few) => {
    const counts = await readCounts(sql, idsOf(few), span, 'statistics');
    return few
      .map((pupil) => ({ ...pupil, year: summarise(counts.get(pupil.studentId) ?? {}) }))
      .filter(({ year }) => year.days > 0);
  });
  const short = counted.filter(({ year }) => isBelow(year, threshold));
  const items = await fewAtATime(short, async (few) => {
    const warnings = await readWarnings(sql, idsOf(few));
    // A list for an earlier day looks back, and so knows of no leave to come.
    const ahead = await readDaysAhead(sql, asOn === today ? idsOf(few) : [], {
      from: today,
      to: yearEnd,
    });
    return few.map((pupil) => {
      const own = warnings.get(pupil.studentId)?.filter((each) => isWithin(each.asOn, span)) ?? [];
      return {
        ...pupil,
        toRecover: recovery(pupil.year, threshold, ahead.get(pupil.studentId) ?? []).days,
        warnedOn: own.find(({ reach }) => reach !== 'nobody')?.asOn ?? null,
        unreachedOn: own[0]?.reach === 'nobody' ? own[0].asOn : null,
      };
    });
  });
  return { from, asOn, threshold, counted: counted.length, items };
}
