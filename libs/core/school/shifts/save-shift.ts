import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { addDays, wallClock } from '#domain/days';
import { t, translated } from '#domain/language';
import type { Week } from '#domain/school/calendar';
import { formerTimesAfter, type NamedTime } from '#domain/school/shifts';
import { School, SchoolClass } from '#platform/entities/schools';
import { RollCall, Shift } from '#platform/entities/shifts';
import type { Tx } from '#platform/sql';
import { followNewHours } from '../settings/follow-new-hours.js';
import { setSchoolHours } from '../settings/school.js';
import { keepPastWeek, moveClasses } from './move-classes.js';

// The caller has checked the details, and locked the school.

/** What is left out is kept. */
interface NewShift {
  name: string;
  bellTime: string;
  endTime: string;
  week?: Week;
  classIds?: string[];
  /** One with no id is the roll call of that name, or else new. */
  rollCalls?: (NamedTime & { id?: string })[];
}

const FIRST_SHIFT = t('First shift');

/** The first shift has no row until the school names it, or adds a second. */
export async function firstShiftOf({ em }: Tx, schoolId: string): Promise<Shift> {
  return (
    (await em.findOne(Shift, { schoolId, bellTime: null })) ??
    em.create(Shift, { id: randomUUID(), schoolId, name: translated(FIRST_SHIFT) })
  );
}

/** Gives the shift's id. */
export async function addShift(
  tx: Tx,
  schoolId: string,
  details: NewShift,
  id: string = randomUUID(),
): Promise<string> {
  await firstShiftOf(tx, schoolId);
  const { week } = await tx.em.findOneOrFail(School, schoolId);
  const { name, bellTime } = details;
  const shift = tx.em.create(Shift, { id, schoolId, name, bellTime, week });
  await changeShift(tx, shift, details);
  return shift.id;
}

/** `since` backdates new roll calls, for the demo. */
export async function changeShift(
  tx: Tx,
  shift: Shift,
  { name, bellTime, endTime, classIds, rollCalls, ...given }: NewShift,
  since?: string,
): Promise<void> {
  const { id, schoolId } = shift;
  const school = await tx.em.findOneOrFail(School, schoolId);
  const isFirst = !shift.bellTime;
  const oldWeek = shift.week ?? school.week;
  const week = given.week ?? oldWeek;
  if (!isDeepStrictEqual(week, oldWeek)) await keepPastWeek(tx, schoolId, isFirst ? null : id);
  if (isFirst) setSchoolHours(tx, school, { bellTime, week });
  Object.assign(shift, { name, endTime }, !isFirst && { bellTime, week });
  if (rollCalls) await saveRollCalls(tx, shift, rollCalls, since);
  await tx.em.flush();

  if (classIds) {
    await sendBack(tx, shift, classIds);
    await moveClasses(tx, schoolId, classIds, id);
  }
  await followNewHours(tx, schoolId);
}

/** Its roll calls stay, as removed ones, with their rolls and sightings. */
export async function deleteShift(tx: Tx, shift: Shift): Promise<void> {
  await saveRollCalls(tx, shift, []);
  if (shift.bellTime) await sendBack(tx, shift, []);
  else await keepPastWeek(tx, shift.schoolId, null);
  await tx.em.nativeDelete(Shift, shift.id);
  await followNewHours(tx, shift.schoolId);
}

async function sendBack(tx: Tx, { id, schoolId }: Shift, staying: string[]): Promise<void> {
  const leaving = await tx.em.find(SchoolClass, { shiftId: id, id: { $nin: staying } });
  const classIds = leaving.map((each) => each.id);
  await moveClasses(tx, schoolId, classIds, null);
}

/** None is ever deleted, since a roll that was taken offline may yet arrive. */
async function saveRollCalls(
  { em, now: instant }: Tx,
  { id: shiftId, schoolId }: Shift,
  wanted: NonNullable<NewShift['rollCalls']>,
  since?: string,
): Promise<void> {
  const now = wallClock(instant, (await em.findOneOrFail(School, schoolId)).timeZone);
  const yesterday = addDays(now.day, -1);
  // One that was removed today and is put back is the same roll call, with today's rolls.
  const known = await em.find(
    RollCall,
    { shiftId, $or: [{ lastDay: null }, { lastDay: yesterday }] },
    { orderBy: { lastDay: 'desc' } },
  );
  const unclaimed = known.filter(({ id }) => !wanted.some((each) => each.id === id));
  const kept = wanted.map(({ id, ...details }) => {
    const old = id
      ? known.find((each) => each.id === id)
      : unclaimed.find(({ name }) => name.toLowerCase() === details.name.toLowerCase());
    const formerTimes =
      old?.time === details.time ? old.formerTimes : formerTimesAfter(old, details.time, now);
    if (old) return Object.assign(old, details, { formerTimes, lastDay: null });
    const days = since ? { firstDay: since, formerTimes: [] } : { firstDay: now.day, formerTimes };
    return em.create(RollCall, { id: randomUUID(), schoolId, shiftId, ...details, ...days });
  });
  for (const rollCall of known) if (!kept.includes(rollCall)) rollCall.lastDay = yesterday;
}
