import type { EarlyWarning, Outlook } from '#contracts/attendance/reports';
import { addDays } from '#domain/days';
import { leaveIn, mayMiss, recovery } from '#domain/attendance/forecast';
import { className } from '#domain/grades';
import { t } from '#domain/language';
import { SchoolClass } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { readYears } from '#core/school/calendar/years';
import { runsSchool } from '../../http/access.policy.js';
import type { Caller, StaffCaller } from '../../http/caller.js';
import { enrolmentOn, findPupil } from '../../school/access/find-pupil.js';
import { isTodayKept } from '../marks/pupil.queries.js';
import { fieldProblem } from '../../http/problem.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { fewAtATime, idsOf, listEnrolled, type SchoolDay } from '../reports/pupils.queries.js';
import { readStandings } from '../reports/standings.js';
import { readWarnings } from './warnings.queries.js';

async function readPeriod(
  sql: Sql,
  { school, today }: SchoolDay,
): Promise<Omit<EarlyWarning, 'counted' | 'items'>> {
  const { from, to } = (await readYears(sql, school)).spanOn(today);
  return { from, asOn: today, yearEnd: to, threshold: school.attendanceThreshold };
}

export async function readOutlook(
  sql: Sql,
  caller: Caller,
  studentId: string,
  chosen?: string,
): Promise<Outlook> {
  const pupil = await findPupil(sql, caller, studentId);
  const period = await readPeriod(sql, pupil);
  const until = chosen ?? period.yearEnd;
  if (until < period.asOn || until > period.yearEnd) {
    const message = t('Choose a day between today and the end of the academic year.');
    throw fieldProblem('invalid-input', 'until', message);
  }
  const lastCounted = addDays(pupil.today, (await isTodayKept(sql, caller, pupil)) ? -1 : 0);
  const workedOf = await readStandings(sql, pupil, [studentId], 'marks', lastCounted);
  const { standing, counts, ahead } = workedOf(studentId);
  const left = ahead.filter(({ date }) => date <= until);
  const enrolled = Boolean(enrolmentOn(pupil.enrolments, pupil.today));
  return {
    ...period,
    ...standing,
    name: pupil.student.name,
    className: className(await sql.em.findOneOrFail(SchoolClass, pupil.current.classId)),
    enrolled,
    counts,
    until,
    daysLeft: left.length,
    leaveAhead: leaveIn(left),
    mayMiss: mayMiss(standing.year, period.threshold, left),
    recoversOn: recovery(standing.year, period.threshold, ahead).on,
    canWarn: runsSchool(caller, pupil.school.id) && enrolled && standing.year.days > 0,
    warnings: (await readWarnings(sql, [studentId])).get(studentId) ?? [],
  };
}

export async function readEarlyWarning(
  sql: Sql,
  caller: StaffCaller,
  classId?: string,
): Promise<EarlyWarning> {
  const day = await readSchoolDay(sql, caller.schoolId);
  const period = await readPeriod(sql, day);
  const pupils = await listEnrolled(sql, caller, day.today, classId);
  const counted = await fewAtATime(pupils, async (few) => {
    const ids = idsOf(few);
    const workedOf = await readStandings(sql, day, ids, 'statistics');
    const warnings = await readWarnings(sql, ids);
    return few
      .map((pupil) => ({
        ...pupil,
        ...workedOf(pupil.studentId).standing,
        lastWarning: warnings.get(pupil.studentId)?.find(({ asOn }) => asOn >= period.from) ?? null,
      }))
      .filter(({ year }) => year.days > 0);
  });
  const items = counted
    .filter(({ concerns }) => concerns.length > 0)
    .sort((a, b) => a.year.attended * b.year.days - b.year.attended * a.year.days);
  return { ...period, counted: counted.length, items };
}
