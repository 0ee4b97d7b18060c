import type { Parsed, Reply } from '#contracts/routes';
import type { Closing, OpenPupil } from '#contracts/safety/closing';
import { type ClosingShift, readClosingShifts } from '#core/safety/closing/closing-shifts';
import { type ClosingPupil, countStandings, readClosing } from '#core/safety/closing/read-closing';
import { wordsOf } from '#core/safety/sightings/tell-of-sightings';
import { figuresOf, isHandedOver, NOT_HANDED_OVER } from '#domain/closing-standings';
import { dayIn } from '#domain/days';
import { minutesAfter, PACKING_UP_MINUTES } from '#domain/safety/closing';
import { describeSighting } from '#domain/sightings';
import { SignedDay } from '#platform/entities/closing';
import { School } from '#platform/entities/schools';
import { RollCall } from '#platform/entities/shifts';
import type { Sql } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { readSignature } from './read-signature.js';

const named = ({ date, shiftId, name, endsAt }: ClosingShift) => ({
  ...{ date, shiftId, name },
  endsAt: endsAt.toISOString(),
});

const isHomeTime = ({ rollDueAt, classes }: ClosingShift, now: Date): boolean =>
  minutesAfter(rollDueAt, -PACKING_UP_MINUTES) <= now ||
  classes.some(({ isRollTaken }) => isRollTaken);

async function readOwn(
  sql: Sql,
  caller: StaffCaller,
  shift: ClosingShift,
): Promise<ClosingPupil[]> {
  const pupils = await readClosing(sql, shift);
  return pupils.filter(({ studentId }) => !caller.barredFrom.includes(studentId));
}

export async function listClosings(sql: Sql, caller: StaffCaller): Promise<Reply<'GET /closings'>> {
  const { schoolId } = caller;
  const school = await sql.em.findOneOrFail(School, schoolId);
  const today = dayIn(sql.now, school.timeZone);
  const earlier = await sql.query(
    `select roll.date from class
     join roll on roll.class_id = class.id and roll.date between $2::date - 14 and $2::date - 1
     join roll_call on roll_call.id = roll.roll_call_id and is_home_time
     where class.school_id = $1 order by roll.date desc limit 1`,
    [schoolId, today],
  );
  const dates = [today, ...earlier.map(({ date }) => date)];
  const signed = await sql.em.find(SignedDay, { schoolId, date: dates });

  const items = [];
  for (const date of dates) {
    for (const shift of await readClosingShifts(sql, school, date)) {
      const isSigned = signed.some((each) => each.date === date && each.shiftId === shift.shiftId);
      if (date === today ? !isHomeTime(shift, sql.now) : isSigned) continue;
      const figures = figuresOf(countStandings(await readOwn(sql, caller, shift)));
      if (figures.total > 0) items.push({ ...named(shift), ...figures, isSigned });
    }
  }
  return { today, items };
}

export async function readClosingPage(
  sql: Sql,
  caller: StaffCaller,
  query: Parsed<'GET /closing', 'query'>,
): Promise<Reply<'GET /closing'>> {
  const { schoolId } = caller;
  const school = await sql.em.findOneOrFail(School, schoolId);
  const { timeZone } = school;
  const today = dayIn(sql.now, timeZone);
  const date = query.date ?? today;
  const shifts = date > today ? [] : await readClosingShifts(sql, school, date);
  const shift =
    shifts.find(({ shiftId }) => shiftId === query.shiftId) ??
    shifts.findLast((each) => isHomeTime(each, sql.now)) ??
    shifts[0];
  return {
    ...{ today, timeZone, school: school.name, shifts: shifts.map(named) },
    hasHomeTime: (await sql.em.count(RollCall, { schoolId, isHomeTime: true })) > 0,
    closing: shift
      ? await presentClosing(sql, caller, shift, await readOwn(sql, caller, shift), today)
      : null,
  };
}

/** Early in the day too, once every class has taken its roll, as after an early dismissal. */
export function whyNotSign(
  { rollDueAt }: ClosingShift,
  pupils: ClosingPupil[],
  now: Date,
): Closing['cannotSign'] {
  if (pupils.some(({ standing }) => standing === 'missing')) return 'missing';
  const isOver = pupils.length > 0 && pupils.every(({ standing }) => standing !== 'no-roll');
  return now < rollDueAt && !isOver ? 'too-early' : null;
}

export async function presentClosing(
  sql: Sql,
  { barredFrom }: Pick<StaffCaller, 'barredFrom'>,
  shift: ClosingShift,
  pupils: ClosingPupil[],
  today: string,
): Promise<Closing> {
  const open = pupils.filter(({ standing }) => !isHandedOver(standing));
  const uncounted = Map.groupBy(
    open.filter(({ standing }) => standing === 'no-roll'),
    ({ classId }) => classId,
  );
  return {
    ...named(shift),
    ...figuresOf(countStandings(pupils)),
    pupils: NOT_HANDED_OVER.filter((standing) => standing !== 'no-roll').flatMap((standing) =>
      open
        .filter((pupil) => pupil.standing === standing)
        .map((pupil) => presentPupil(pupil, shift.date === today)),
    ),
    rollsNotTaken: shift.classes.flatMap(({ id: classId, name: className }) => {
      const own = uncounted.get(classId);
      return own ? { classId, className, rollCallId: shift.rollCallId, pupils: own.length } : [];
    }),
    cannotSign: whyNotSign(shift, pupils, sql.now),
    signature: await readSignature(sql, shift, barredFrom),
  };
}

function presentPupil(pupil: ClosingPupil, isToday: boolean): OpenPupil {
  const { studentId, name, className, photoId, standing, busId, busName, day, deadlines } = pupil;
  const last = day?.record.sightings.findLast(({ isVoided }) => !isVoided);
  return {
    ...{ studentId, name, className, photoId, standing },
    bus: busId && busName ? { id: busId, name: busName } : null,
    lastSighting: last
      ? { at: last.observedAt.toISOString(), text: describeSighting(name, wordsOf(last)) }
      : null,
    missingAt: (isToday ? deadlines?.missingAt?.toISOString() : null) ?? null,
    issueId: day?.search?.issueId ?? null,
  };
}
