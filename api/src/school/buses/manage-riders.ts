import type { Parsed } from '#contracts/routes';
import type { BusView, Rides } from '#contracts/school/buses';
import { lockBuses } from '#core/school/buses/save-buses';
import { dropSeats, saveSeats } from '#core/school/buses/save-riders';
import { comingEnrolment } from '#core/school/roster/enrolment-sql';
import { t } from '#domain/language';
import type { Sql, Tx } from '#platform/sql';
import { refuseBarredStaff } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { findPupil } from '../access/find-pupil.js';
import { readSchoolDay } from '../settings/find-school.js';
import { readBus, readRides } from './buses.queries.js';
import { findBus, requireOwnBuses } from './find-bus.js';

export async function addRiders(
  tx: Tx,
  caller: StaffCaller,
  busId: string,
  { studentIds, stopId, directions }: Parsed<'POST /buses/:id/riders', 'body'>,
): Promise<BusView> {
  const { schoolId } = caller;
  await lockBuses(tx, schoolId);
  await findBus(tx, caller, busId);
  await checkStop(tx, busId, stopId, 'stopId');
  await checkPupils(tx, caller, studentIds, 'studentIds');
  const seats = [...new Set(studentIds)].flatMap((studentId) =>
    [...new Set(directions)].map((direction) => ({ studentId, direction, busId, stopId })),
  );
  await saveSeats(tx, schoolId, seats);
  return readBus(tx, schoolId, busId);
}

export async function removeRiders(
  tx: Tx,
  caller: StaffCaller,
  busId: string,
  studentIds: string[],
): Promise<BusView> {
  await lockBuses(tx, caller.schoolId);
  await findBus(tx, caller, busId);
  refuseBarredStaff(caller, studentIds);
  await dropSeats(tx, caller.schoolId, { busId, studentId: studentIds });
  return readBus(tx, caller.schoolId, busId);
}

export async function changeRides(
  tx: Tx,
  caller: StaffCaller,
  studentId: string,
  rides: Parsed<'PATCH /students/:id/bus', 'body'>,
): Promise<Rides> {
  const { schoolId } = caller;
  await lockBuses(tx, schoolId);
  await findPupil(tx, caller, studentId);
  for (const [field, direction] of [
    ['toSchool', 'to-school'],
    ['home', 'home'],
  ] as const) {
    const seat = rides[field];
    if (seat === null) await dropSeats(tx, schoolId, { studentId: [studentId], direction });
    if (!seat) continue;
    await requireOwnBuses(tx, schoolId, [seat.busId], `${field}.busId`);
    await checkStop(tx, seat.busId, seat.stopId, `${field}.stopId`);
    await checkPupils(tx, caller, [studentId], field);
    await saveSeats(tx, schoolId, [{ ...seat, studentId, direction }]);
  }
  return (await readRides(tx, [studentId]))(studentId);
}

async function checkStop(
  sql: Sql,
  busId: string,
  stopId: string | null | undefined,
  field: string,
): Promise<void> {
  if (!stopId) return;
  const found = await sql.query('select from bus_stop where (bus_id, id) = ($1, $2)', [
    busId,
    stopId,
  ]);
  if (found.length === 0)
    throw fieldProblem('not-found', field, t('names a stop that this bus does not have'));
}

async function checkPupils(
  sql: Sql,
  caller: StaffCaller,
  ids: string[],
  field: string,
): Promise<void> {
  const { today } = await readSchoolDay(sql, caller.schoolId);
  const pupils = await sql.query(
    `select student.name, e.id is null as has_left from student left join ${comingEnrolment('$3')} e on true
     where student.school_id = $1 and student.id = any($2)`,
    [caller.schoolId, ids, today],
  );
  if (pupils.length < new Set(ids).size)
    throw fieldProblem('not-found', field, t('names a pupil that this school does not have'));
  refuseBarredStaff(caller, ids);
  const name = pupils.find(({ hasLeft }) => hasLeft)?.name;
  if (name)
    throw fieldProblem(
      'not-enrolled',
      field,
      t('The pupil {{name}} has left the school', { name }),
    );
}
