import type { Parsed } from '#contracts/routes';
import type { SchoolView } from '#contracts/school/settings';
import { DEFAULT_GRADE_BANDS } from '#domain/results/grade-bands';
import { laddersOf } from '#domain/safety/ladder';
import { RollCall } from '#platform/entities/shifts';
import { Bus } from '#platform/entities/buses';
import type { Sql, Tx } from '#platform/sql';
import { keepPastGrading } from '#core/results/report-cards/grading';
import { readPastYears } from '#core/school/calendar/years';
import { followNewHours } from '#core/school/settings/follow-new-hours';
import { saveSettings } from '../../school/settings/change-school.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { detailsOf, readGateUse } from '../../school/settings/school.queries.js';

export async function readSchool(sql: Sql, schoolId: string): Promise<SchoolView> {
  const { school, today } = await readSchoolDay(sql, schoolId);
  const { timeZone, bellTime, yearStartMonth, week, attendanceEnabled } = school;
  const { attendanceThreshold, sharesResults, contactLanguage, promotedOn = null } = school;
  return {
    ...detailsOf(school),
    ...{ timeZone, bellTime, yearStartMonth, week, today, promotedOn },
    ...{ attendanceEnabled, attendanceThreshold, sharesResults, contactLanguage },
    pastYears: await readPastYears(sql, schoolId),
    hasRollCalls: (await sql.em.count(RollCall, { schoolId, lastDay: null })) > 0,
    approved: Boolean(school.approvedAt),
    usesBuses: (await sql.em.count(Bus, { schoolId, removedAt: null })) > 0,
    usesGate: (await readGateUse(sql, schoolId)).usesGate,
    rejected: Boolean(school.rejectedAt),
    ladder: laddersOf(school.ladders),
    voiceIsOn: sql.paid.voice,
    gradeBands: school.gradeBands ?? DEFAULT_GRADE_BANDS,
  };
}

export async function changeSettings(
  tx: Tx,
  schoolId: string,
  settings: Parsed<'PATCH /school/settings', 'body'>,
): Promise<void> {
  if (settings.gradeBands) await keepPastGrading(tx, schoolId);
  if (settings.yearStartMonth) await keepPastGrading(tx, schoolId, settings.yearStartMonth);
  await saveSettings(tx, schoolId, settings);
  await followNewHours(tx, schoolId);
}
