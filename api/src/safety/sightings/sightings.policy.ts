import type { Custody } from '#contracts/school/custody';
import type { NewSighting } from '#core/safety/sightings/store-sightings';
import { t } from '#domain/language';
import { needsNamedCollector } from '#domain/safety/roll';
import { isTap } from '#domain/sightings';
import type { Sql } from '#platform/sql';
import { seesClass } from '../../http/access.policy.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';

interface AskedRoll {
  classId: string;
  rollCallId: string;
  date: string;
  observedAt: Date;
}
type FoundRoll = AskedRoll & { isHomeTime: boolean };

/** A roll is its class's teacher's to take. A substitute's may arrive after their day. */
export async function findRoll(sql: Sql, caller: StaffCaller, roll: AskedRoll): Promise<FoundRoll> {
  const { schoolId, accountId } = caller;
  const { classId, rollCallId, date } = roll;
  const [found] = await sql.query(
    `select (select is_home_time from roll_call where (school_id, id) = ($1, $3)) as is_home_time,
       exists (
         select from class_teacher where (class_id, account_id, only_on) = ($2, $4, $5)) as covered
     from class where (school_id, id) = ($1, $2)`,
    [schoolId, classId, rollCallId, accountId, date],
  );
  if (!found || !(found.covered || seesClass(caller, { schoolId, classId })))
    throw fieldProblem('not-found', 'roll.classId', t('is not one of your classes'));
  if (found.isHomeTime === null)
    throw fieldProblem('not-found', 'roll.rollCallId', t('is not a roll call of this school'));
  return { ...roll, isHomeTime: found.isHomeTime };
}

/** Refuses fields that do not go with a sighting's kind, and a tap from anyone who does not keep the gate. */
export function checkKind(
  { role }: StaffCaller,
  given: { kind: string; runId?: string; tripId?: string; report?: object; field: string },
  isRoll: boolean,
): void {
  const { kind, runId, tripId, report, field } = given;
  const refusal = (name: string, why: string) =>
    fieldProblem('invalid-input', `${field}.${name}`, why);
  if (report && kind !== 'not-seen') throw refusal('report', t('goes only with not-seen'));
  if (kind === 'boarded' && !runId) throw refusal('runId', t('is required'));
  if ([isRoll, runId, tripId, isTap(kind)].filter(Boolean).length > 1) {
    const name = tripId ? 'tripId' : runId ? 'runId' : 'kind';
    throw refusal(name, t('must be only one of a roll, a run, a trip and a tap at the gate'));
  }
  if (isTap(kind) && role !== 'guard' && role !== 'office' && role !== 'head')
    throw fieldProblem('forbidden', `${field}.kind`, t('is for a guard, the office or the head'));
}

/** Says to whom a `released` hands the child. One to a barred adult is kept, since it has happened. */
export function checkRelease(
  caller: StaffCaller,
  {
    kind,
    to,
    toName,
    classId,
    field,
    byName,
    isInCare,
    tripId,
    isReturn,
  }: {
    kind: string;
    to?: string;
    toName?: string;
    classId: string;
    field: string;
    byName?: boolean;
    isInCare?: boolean;
    tripId?: string;
    isReturn?: boolean;
  },
  custody: Custody | undefined,
  roll: FoundRoll | undefined,
): Pick<NewSighting, 'handedTo' | 'toId' | 'toName'> {
  const refusal = (why: string) => fieldProblem('invalid-input', `${field}.to`, why);
  if (kind !== 'released') {
    if (to) throw refusal(t('goes only with released'));
    return {};
  }
  const isOwn =
    isInCare === true || roll?.classId === classId || seesClass(caller, { ...caller, classId });
  if (!isOwn && caller.role !== 'guard')
    throw fieldProblem(
      'forbidden',
      `${field}.studentId`,
      isInCare === false ? t('is not on this bus') : t('is not in one of your classes'),
    );
  if (!to || !custody) throw refusal(t('is required'));

  const isGuarded = needsNamedCollector(custody);
  if (to === 'alone') {
    if (custody.wayHome !== 'alone') throw refusal(t('cannot be alone: this pupil must be met'));
    if ((tripId && !isReturn) || ((roll ?? tripId) && !byName && isGuarded))
      throw refusal(t('must name the adult who collected'));
    return { handedTo: 'alone' };
  }
  if (to === 'met') {
    if (!(roll?.isHomeTime ?? isReturn) || isGuarded)
      throw refusal(t('must name the adult who collected'));
    return { handedTo: 'met' };
  }
  // A bus's list may be older than the school's, and the child has gone all the same.
  const keptName = isInCare ? toName : undefined;
  const barred = custody.adults.filter(({ standing }) => standing === 'barred');
  const adult =
    custody.adults.find(({ id }) => id === to) ?? barred.find(({ name }) => name === keptName);
  // A bar under another name may be why that adult is off the list, so that is for the office.
  if (!adult && keptName && barred.length === 0) return { handedTo: 'other', toName: keptName };
  if (!adult) throw refusal(t('is not permitted to collect this pupil. Please ask the office.'));
  const handedTo = adult.standing === 'barred' ? 'barred' : 'permitted';
  return { handedTo, toId: adult.id, toName: adult.name };
}
