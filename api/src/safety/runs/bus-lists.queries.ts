import type { Reply } from '#contracts/routes';
import type { PassengerView } from '#contracts/safety/runs';
import { readPassengers, readShifts } from '#core/safety/runs/read-passengers';
import { readCustody } from '#core/school/custody/read-custody';
import { dayIn } from '#domain/days';
import { BusDelay, BusRun } from '#platform/entities/runs';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';
import type { StaffCaller } from '../../http/caller.js';
import { listBuses } from '../../school/buses/buses.queries.js';
import { findBus } from '../../school/buses/find-bus.js';
import { presentRun } from './present-run.js';

/** It holds no mark, address or note, and nothing of an earlier day. */
export async function readBusLists(
  sql: Sql,
  caller: StaffCaller,
  only: string | undefined,
): Promise<Reply<'GET /bus-lists'>> {
  const { name, phone, timeZone } = await sql.em.findOneOrFail(School, caller.schoolId);
  const date = dayIn(sql.now, timeZone);
  const busIds = only ? [(await findBus(sql, caller, only)).id] : caller.busIds;
  const buses = await listBuses(sql, caller.schoolId, busIds);
  const today = { busId: busIds, date };
  const runs = await sql.em.find(BusRun, today, { orderBy: { startedAt: 'asc' } });
  const delays = await sql.em.find(BusDelay, today, { orderBy: { declaredAt: 'asc' } });
  const shifts = await readShifts(sql, busIds, date);
  const pupils = await readPassengers(sql, busIds, date);
  const custodies = await readCustody(
    sql,
    pupils.map(({ studentId }) => studentId),
  );

  const items = buses.map(({ id, name, usualMinutes, stops }) => {
    const own = <Each extends { busId: string }>(all: Each[]): Each[] =>
      all.filter(({ busId }) => busId === id);
    return {
      ...{ id, name, usualMinutes, stops },
      shifts: own(shifts).map(({ busId: _, ...shift }) => shift),
      runs: own(runs).map(presentRun),
      delays: own(delays).map(({ id, direction, shiftId = null, minutes, ...delay }) => ({
        ...{ id, direction, shiftId, minutes },
        ...{ at: delay.declaredAt.toISOString(), by: delay.declaredBy },
      })),
      pupils: own(pupils).flatMap((pupil): PassengerView[] => {
        const { studentId, name, className, shiftId, rides, away, leave, sightings, card } = pupil;
        const custody = custodies.get(studentId);
        if (!custody) return [];
        const isSought = pupil.where.state === 'missing';
        return [
          {
            studentId,
            name,
            className,
            shiftId,
            rides,
            away,
            leave,
            sightings,
            card,
            custody,
            isSought,
          },
        ];
      }),
    };
  });
  return { date, school: { name, phone, timeZone }, items };
}
