import type { Reply } from '#contracts/routes';
import type { WatchedBus, WatchedRun } from '#contracts/safety/fleet';
import { delaysOf, isSameLeg } from '#core/safety/runs/bus-day';
import { type BusPupil, readPassengers, readShifts } from '#core/safety/runs/read-passengers';
import { closedOn } from '#core/school/calendar/closure-sql';
import { readClassHours } from '#core/school/shifts/class-hours';
import { wallClock } from '#domain/days';
import { expectedBy, lateUntil, nearestRun } from '#domain/safety/run';
import { byBusName } from '#domain/school/buses';
import { minutesOf } from '#domain/school/shifts';
import { BusDelay, BusRun } from '#platform/entities/runs';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import { watchRun } from './watch-run.js';

export async function readFleet(sql: Sql, schoolId: string): Promise<Reply<'GET /runs'>> {
  const { timeZone } = await sql.em.findOneOrFail(School, schoolId);
  const { day: date, time } = wallClock(sql.now, timeZone);
  const buses = (await readBuses(sql, schoolId, date)).sort(byBusName);
  const busIds = buses.map(({ id }) => id);
  const runs = await sql.em.find(
    BusRun,
    { busId: busIds, $or: [{ date }, { endedAt: null }] },
    { orderBy: { startedAt: 'asc' } },
  );
  const delays = await sql.em.find(BusDelay, { busId: busIds, date });
  const shifts = await readShifts(sql, busIds, date);
  const days = new Map([[date, await readPassengers(sql, busIds, date)]]);
  for (const [day, own] of Map.groupBy(runs, (run) => run.date))
    if (day !== date)
      days.set(
        day,
        await readPassengers(
          sql,
          own.map(({ busId }) => busId),
          day,
        ),
      );
  const openClassIds = await readOpenClasses(sql, schoolId, date);

  const items: WatchedBus[] = [];
  for (const { heardAt, ...bus } of buses) {
    const own = <Each extends { busId: string }>(all: Each[] = []): Each[] =>
      all.filter(({ busId }) => busId === bus.id);
    const served = own(shifts);
    const nameOf = (shiftId?: string | null): string | null =>
      (served.length > 1 && served.find(({ id }) => id === shiftId)?.name) || null;
    const watched: WatchedRun[] = [];
    for (const run of own(runs)) {
      const ofDay = {
        pupils: own(days.get(run.date)),
        delays: run.date === date ? own(delays) : [],
      };
      watched.push(await watchRun(sql, run, { ...ofDay, shift: nameOf(run.shiftId) }));
    }

    const riders = own(days.get(date)).filter(({ rides }) => rides.length > 0);
    const leg = nearestRun(served, time);
    const hours = served.find(({ id }) => id === leg?.shiftId);
    const isRiding = ({ rides, shiftId, classId }: BusPupil): boolean =>
      shiftId === leg?.shiftId &&
      openClassIds.includes(classId) &&
      rides.some(({ direction }) => direction === leg.direction);
    const hasStarted = leg && watched.some((run) => run.date === date && isSameLeg(run, leg));
    const next =
      leg && hours && !hasStarted && riders.some(isRiding)
        ? {
            ...{ ...leg, shift: nameOf(leg.shiftId) },
            expectedBy: atMinute(sql.now, time, expectedBy(hours, leg.direction)),
            lateUntil: lateUntil(delaysOf(own(delays), leg))?.toISOString() ?? null,
          }
        : null;
    items.push({
      ...{ ...bus, riders: riders.length, runs: watched, next },
      heardAt: heardAt?.toISOString() ?? null,
    });
  }
  return { date, timeZone, items };
}

/** The instant of that minute of today, where `time` is the school's clock now. */
function atMinute(now: Date, time: string, minute: number): string {
  return new Date((Math.floor(+now / 60_000) + minute - minutesOf(time)) * 60_000).toISOString();
}

/** A removed bus is listed while a run of it is open, as one that was handed in afterwards may be. */
function readBuses(sql: Sql, schoolId: string, date: string) {
  return sql.query(
    `select bus.id, bus.name,
       (select coalesce(json_agg(json_build_object('id', a.id, 'name', a.name, 'phone', coalesce(a.mobile, a.phone))
           order by a.name), '[]')
        from bus_crew c join account a on a.id = c.account_id where c.bus_id = bus.id) as crew,
       (select max(greatest(heard_at, (
           select max(arrived_at) from sighting s where (s.school_id, s.run_id, s.source) = (run.school_id, run.id, 'bus'))))
        from bus_run run where bus_id = bus.id and (date = $2 or ended_at is null)) as heard_at
     from bus
     where school_id = $1 and (removed_at is null or exists (select from bus_run where bus_id = bus.id and ended_at is null))`,
    [schoolId, date],
  );
}

async function readOpenClasses(sql: Sql, schoolId: string, date: string): Promise<string[]> {
  const open = await sql.query(
    `select id from class where school_id = $1 and not ${closedOn('class.id', '$2::date')}`,
    [schoolId, date],
  );
  const classIds = open.map(({ id }) => id);
  const hours = await readClassHours(sql, classIds);
  return classIds.filter((classId) => hours.isWorking(classId, date));
}
