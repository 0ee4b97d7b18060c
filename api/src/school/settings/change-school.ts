import { isDeepStrictEqual } from 'node:util';
import type { Parsed } from '#contracts/routes';
import { MESSAGES } from '#contracts/specified-texts';
import { t } from '#domain/language';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { lockSchool } from '#core/school/settings/school';
import { keepPastWeek } from '#core/school/shifts/move-classes';
import { explainConstraints } from '../../http/constraints.js';
import { fieldProblem, type Problem } from '../../http/problem.js';
import { checkHours } from '../shifts/check-shift.js';
import { listShifts } from '../shifts/shifts.queries.js';

export async function changeDetails(
  tx: Tx,
  schoolId: string,
  details: Parsed<'PATCH /school', 'body'>,
): Promise<void> {
  if (details.estdYear) refuseFutureYear(tx, details.estdYear);
  const school = await tx.em.findOneOrFail(School, schoolId);
  Object.assign(school, details);
  await explainConstraints(tx.em.flush(), { school_phone_unique: phoneTaken() });
  announce(tx, schoolId, { stale: [{ key: 'school' }] });
}

export function refuseFutureYear({ now }: Sql, estdYear: number): void {
  if (estdYear > now.getUTCFullYear() + 1)
    throw fieldProblem('invalid-input', 'estdYear', t('must not be in the future'));
}

export function phoneTaken(): Problem {
  return fieldProblem('phone-taken', 'phone', MESSAGES.phoneTaken);
}

export async function saveSettings(
  tx: Tx,
  schoolId: string,
  { ladder, ...settings }: Parsed<'PATCH /school/settings', 'body'>,
): Promise<void> {
  settings.timeZone &&= await knownZone(tx, settings.timeZone);
  await lockSchool(tx, schoolId);
  const school = await tx.em.findOneOrFail(School, schoolId);
  const { timeZone, bellTime, yearStartMonth, week } = settings;
  const [first] = bellTime ? await listShifts(tx, schoolId) : [];
  if (bellTime && first) checkHours({ ...first, bellTime });
  if (week && !isDeepStrictEqual(week, school.week)) await keepPastWeek(tx, schoolId, null);
  Object.assign(school, settings, { ladders: { ...school.ladders, ...ladder } });
  if (timeZone ?? bellTime ?? yearStartMonth ?? week) school.calendarSetAt = tx.now;
}

/** Node and PostgreSQL each have their own list of zones, and both must know this one. */
async function knownZone(tx: Tx, timeZone: string): Promise<string> {
  const [known] = await tx.query(
    `select name from pg_timezone_names where lower(name) = lower($1) and name ~ '/|^UTC$'`,
    [timeZone],
  );
  if (known?.name) return known.name;
  throw fieldProblem('invalid-input', 'timeZone', t('must be a time zone, such as Asia/Kolkata'));
}
