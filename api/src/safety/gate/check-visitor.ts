import type { Claim, GateCheck } from '#contracts/safety/gate';
import type { Custody, CustodyAdult } from '#contracts/school/custody';
import { hadRealMuster } from '#core/safety/muster/had-real-muster';
import { type PupilWhereabouts, readOneWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { readCustody } from '#core/school/custody/read-custody';
import { CLASS_NAME } from '#core/school/roster/class-name-sql';
import { currentEnrolment, enrolledOn } from '#core/school/roster/enrolment-sql';

import { wallClock } from '#domain/days';
import { t } from '#domain/language';
import {
  type AtGate,
  AWAY_FROM_GATE,
  describeGround,
  groundOf,
  WORD_OF,
} from '#domain/safety/verdict';
import type { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { nameKey } from '#domain/names';
import { lockForSightings } from '#core/safety/sightings/record-sightings';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem, notFound, Problem } from '../../http/problem.js';
import { readSchoolDay } from '../../school/settings/find-school.js';
import { type Pass, readTodaysPasses } from './passes.queries.js';

/** A check, with what a release needs of it. It holds until the transaction ends. */
export interface Visit {
  check: GateCheck;
  school: School;
  date: string;
  classId: string;
  where: PupilWhereabouts;
  /** The good pass that names this collector. */
  pass: Pass | undefined;
}

/** Reads the pass, custody and whereabouts as they are now, under the class's lock. */
export async function checkVisitor(tx: Tx, caller: StaffCaller, claim: Claim): Promise<Visit> {
  const { schoolId } = caller;
  const { school, today: date } = await readSchoolDay(tx, schoolId);
  const studentId = await findClaimed(tx, schoolId, date, claim);
  const [pupil] = await tx.query(
    `select student.name, e.class_id, ${CLASS_NAME} as class_name, end_time,
       ${enrolledOn('e', '$3::date')} as is_enrolled
     from student join ${currentEnrolment('$3::date')} e on true
     join class on class.id = e.class_id join class_shift on class_shift.class_id = class.id
     where student.school_id = $1 and student.id = $2`,
    [schoolId, studentId, date],
  );
  if (!pupil) throw notFound('Student');
  refuseBarredStaff(caller, [studentId]);
  const { name, classId, className, endTime } = pupil;
  if (!pupil.isEnrolled)
    throw new Problem('not-enrolled', t('{{name}} is not enrolled today', { name }));
  await lockForSightings(tx, [{ studentId, classId }]);

  const custody = (await readCustody(tx, [studentId])).get(studentId);
  if (!custody) throw notFound('Student');
  const where = await readOneWhereabouts(tx, studentId, date);
  const passes = await readTodaysPasses(tx, schoolId, date, studentId);
  const shown = passes.find(({ code }) => code === claim.code);
  const to = shown?.collectorId ?? claim.to;
  const collector =
    custody.adults.find(({ id }) => id === to) ??
    barredNamed(custody, shown?.collectorName) ??
    null;
  const pass = passes.find((each) => each.status === 'approved' && each.collectorId === to);
  // Whether a child has arrived is the register's business, which a guard does not read.
  const isComing = where.state === 'on-bus' && where.carriedBy?.direction === 'to-school';
  const away = AWAY_FROM_GATE.find((state) => state === where.state && !isComing) ?? null;

  const hasEnded = endTime !== null && wallClock(tx.now, school.timeZone).time >= endTime;
  const ground = groundOf({
    taker: takerOf(to, collector, custody),
    shown: shown?.status ?? null,
    hasPass: pass !== undefined,
    away,
    hasUnreadNote: custody.askOffice,
    isHomeTime: hasEnded || (await hadRealMuster(tx, schoolId, date)),
  });
  const check = {
    ...{ studentId, name, className, custody, away, collector, passTime: pass?.time ?? null },
    verdict: to ? { word: WORD_OF[ground], ground, text: describeGround(ground) } : null,
  };
  return { check, school, date, classId, where, pass };
}

async function findClaimed(
  tx: Tx,
  schoolId: string,
  date: string,
  { code, studentId, to }: Claim,
): Promise<string> {
  if (!code) {
    if (studentId) return studentId;
    throw fieldProblem('invalid-input', 'code', t('is required'));
  }
  if (studentId ?? to)
    throw fieldProblem('invalid-input', 'code', t('goes without studentId and to'));
  const [pass] = await tx.query(
    'select student_id from gate_pass where school_id = $1 and date = $2 and code = $3',
    [schoolId, date, code],
  );
  if (!pass) throw fieldProblem('invalid-token', 'code', t('No pass has this code today'));
  return pass.studentId;
}

/** A bar takes a collector off the list, so an old pass finds them only by name. */
export function barredNamed({ adults }: Custody, name?: string | null): CustodyAdult | undefined {
  return adults.find(
    (each) => each.standing === 'barred' && name && nameKey(each.name ?? '') === nameKey(name),
  );
}

function takerOf(
  to: string | undefined,
  adult: CustodyAdult | null,
  { wayHome }: Custody,
): AtGate['taker'] {
  if (adult) return adult.standing === 'barred' ? 'barred' : 'permitted';
  return to === 'alone' && wayHome === 'alone' ? 'permitted' : 'unknown';
}
