import type { ShiftDetails, ShiftView } from '#contracts/school/shifts';
import { t } from '#domain/language';
import { MOST_SHIFTS } from '#domain/school/shifts';
import { Shift } from '#platform/entities/shifts';
import type { Tx } from '#platform/sql';
import { lockSchool } from '#core/school/settings/school';
import { addShift, changeShift, deleteShift, firstShiftOf } from '#core/school/shifts/save-shift';
import { notFound, Problem } from '../../http/problem.js';
import { requireOwnClasses } from '../access/find-class.js';
import { checkShift } from './check-shift.js';
import { listShifts } from './shifts.queries.js';

export async function createShift(
  tx: Tx,
  schoolId: string,
  details: ShiftDetails,
): Promise<ShiftView> {
  await lockSchool(tx, schoolId);
  await firstShiftOf(tx, schoolId);
  await check(tx, schoolId, null, details);
  if ((await tx.em.count(Shift, { schoolId })) >= MOST_SHIFTS)
    throw new Problem(
      'invalid-input',
      t('A school has at most {{max}} shifts', { max: MOST_SHIFTS }),
    );
  return readShift(tx, schoolId, await addShift(tx, schoolId, details));
}

/** A null id is the first shift. */
export async function editShift(
  tx: Tx,
  schoolId: string,
  id: string | null,
  details: ShiftDetails,
): Promise<ShiftView> {
  await lockSchool(tx, schoolId);
  const shift = await (id ? findShift(tx, schoolId, id) : firstShiftOf(tx, schoolId));
  await check(tx, schoolId, shift.id, details);
  await changeShift(tx, shift, details);
  return readShift(tx, schoolId, shift.id);
}

export async function removeShift(tx: Tx, schoolId: string, id: string): Promise<void> {
  await lockSchool(tx, schoolId);
  const shift = await findShift(tx, schoolId, id);
  if (!shift.bellTime && (await tx.em.count(Shift, { schoolId })) > 1)
    throw new Problem('in-use', t('The first shift can be deleted only when it is the last one'));
  await deleteShift(tx, shift);
}

async function findShift({ em }: Tx, schoolId: string, id: string): Promise<Shift> {
  const shift = await em.findOne(Shift, { id, schoolId });
  if (!shift) throw notFound('Shift');
  return shift;
}

async function check(
  tx: Tx,
  schoolId: string,
  id: string | null,
  details: ShiftDetails,
): Promise<void> {
  await tx.em.flush();
  const shifts = await listShifts(tx, schoolId);
  const own = shifts.find((each) => each.id === id);
  const otherNames = shifts.filter((each) => each !== own).map(({ name }) => name);
  checkShift(details, own, otherNames);
  await requireOwnClasses(tx, schoolId, details.classIds ?? [], 'classIds');
}

async function readShift(tx: Tx, schoolId: string, id: string): Promise<ShiftView> {
  const shift = (await listShifts(tx, schoolId)).find((each) => each.id === id);
  if (!shift) throw notFound('Shift');
  return shift;
}
