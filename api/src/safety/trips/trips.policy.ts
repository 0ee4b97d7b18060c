import { readStaff } from '#core/messages/delivery/recipients';
import { lockTrip, readTrips, type Trip } from '#core/safety/trips/read-trips';
import type { Plan } from '#core/safety/trips/store-trip';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { NOTICE_OPEN_MS } from '#domain/circulars';
import { addDays, DAY_MS, formatDay } from '#domain/days';
import { t } from '#domain/language';
import { keepsRecords } from '#domain/roles';
import type { TripState } from '#domain/safety/trip';
import { DAYS_AT_HAND } from '#domain/trips';
import type { Sql, Tx } from '#platform/sql';
import { runsSchool } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, notFound } from '../../http/problem.js';
import { findApprovedSchool } from '../../school/settings/find-school.js';

export function actsForTrip(caller: StaffCaller, { schoolId, leaderId }: Trip): boolean {
  return (
    runsSchool(caller, schoolId) || (caller.schoolId === schoolId && caller.accountId === leaderId)
  );
}

/** It answers 404 unless the caller leads the trip, or runs its school. */
export async function findTrip(sql: Sql, caller: StaffCaller, id: string): Promise<Trip> {
  const [trip] = await readTrips(sql, [id]);
  if (!trip || !actsForTrip(caller, trip)) throw notFound('Trip');
  return trip;
}

export async function lockOwnTrip(tx: Tx, caller: StaffCaller, id: string): Promise<Trip> {
  const trip = await findTrip(tx, caller, id);
  return (await lockTrip(tx, id)) ?? trip;
}

/** Whether its leader may read its guardians' numbers, and see who may collect and who is barred. */
export function isAtHand({ date, today }: Trip, state: TripState): boolean {
  if (state === 'out' || state === 'overdue') return true;
  return state !== 'cancelled' && today <= date && date <= addDays(today, DAYS_AT_HAND);
}

export function requireOneDay({ leavesAt, returnsAt }: Plan): void {
  if (returnsAt > leavesAt) return;
  const why = t(
    'A trip must return later on the day that it leaves. Overnight trips are not supported.',
  );
  throw fieldProblem('invalid-input', 'returnsAt', why);
}

export function requireComingDay(date: string, today: string): void {
  if (date < today) throw fieldProblem('invalid-input', 'date', t('must be today or later'));
}

/** A notice takes answers for a limited time, and a guardian must be able to say no until the day. */
export async function requireAskable(sql: Sql, { schoolId, date, today }: Trip): Promise<void> {
  await findApprovedSchool(sql, schoolId);
  const days = NOTICE_OPEN_MS / DAY_MS;
  if (date < addDays(today, days)) return;
  const why = t('Consent can be asked for only in the {{days}} days before a trip.', { days });
  throw fieldProblem('invalid-input', 'date', why);
}

/** Why that member of staff cannot lead those pupils, if they cannot. */
export async function refuseLeader(
  sql: Sql,
  schoolId: string,
  leaderId: string | null,
  studentIds: string[],
): Promise<string | null> {
  const staff = await readStaff(sql, { schoolId, classId: null, date: null });
  const leader = staff.find(({ accountId }) => accountId === leaderId);
  if (!leader || !keepsRecords(leader.role))
    return t('The leader must be a teacher, the office or the head of this school.');
  return leader.barredFrom.some((id) => studentIds.includes(id))
    ? t('A colleague must lead a trip with these pupils.')
    : null;
}

/** Each must be enrolled on the day, and on no other trip at the time. */
export async function requireFreePupils(
  sql: Sql,
  schoolId: string,
  { id = null, date, leavesAt, returnsAt }: Plan & { id?: string | null },
  studentIds: string[],
  field: string,
): Promise<void> {
  const pupils = await sql.query(
    `select student.name,
       exists (select from expected_enrolment e where student_id = student.id and ${enrolledOn('e', '$3')}) as is_enrolled,
       (select trip.name from trip_pupil p join trip on trip.id = p.trip_id
        where p.student_id = student.id and p.removed_at is null and trip.id is distinct from $6
          and cancelled_at is null and date = $3 and leaves_at < $5 and returns_at > $4 limit 1) as other
     from unnest($2::uuid[]) as asked(id) left join student on (student.school_id, student.id) = ($1, asked.id)`,
    [schoolId, studentIds, date, leavesAt, returnsAt, id],
  );
  for (const { name, isEnrolled, other } of pupils) {
    if (name === null)
      throw fieldProblem('not-found', field, t('names a pupil who is not at this school'));
    if (!isEnrolled && field !== 'date') {
      const why = t('Not enrolled on {{day}}: {{name}}.', { name, day: formatDay(date) });
      throw fieldProblem('not-enrolled', field, why);
    }
    if (other) {
      const why = t('Already on {{trip}} at that time: {{name}}.', { name, trip: other });
      throw fieldProblem('duplicate', field, why);
    }
  }
}
