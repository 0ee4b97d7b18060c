import type { Away, Passenger, Run, ShiftHours } from '#domain/safety/run';
import type { BusRun } from '#platform/entities/runs';
import type { Sql } from '#platform/sql';
import { markOn } from '../../attendance/marks/mark-sql.js';
import { CLASS_NAME } from '../../school/roster/class-name-sql.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import {
  type DaySighting,
  type PupilWhereabouts,
  readWhereabouts,
} from '../sightings/read-whereabouts.js';

type Row = Awaited<ReturnType<typeof readRows>>[number];

export type BusPupil = Row &
  Pick<Passenger, 'away'> & { where: PupilWhereabouts; sightings: ReturnType<typeof tickOf>[] };

/** Those buses' riders, and anyone else who is ticked on their runs of that day. It takes four statements. */
export async function readPassengers(
  sql: Sql,
  busIds: string[],
  date: string,
): Promise<BusPupil[]> {
  const rows = await readRows(sql, busIds, date);
  const pupils = await readWhereabouts(sql, [...new Set(rows.map((row) => row.studentId))], date);
  return rows.flatMap((row) => {
    const where = pupils.get(row.studentId);
    if (!where) return [];
    const sightings = where.record.sightings.filter(({ isVoided }) => !isVoided).map(tickOf);
    return { ...row, where, sightings, away: awayOf(row, where, date) };
  });
}

/** A child who is withdrawn on the day that she rides stays on the run's list. */
function readRows(sql: Sql, busIds: string[], date: string) {
  return sql.queryUnprepared(
    `select p.bus_id as "bus_id!", student.id as student_id, student.name, e.class_id as "class_id!",
       ${CLASS_NAME} as "class_name!", (select shift_id from class_shift where class_id = e.class_id),
       own.status as school_status, parent.status as parent_status, card.code as card,
       (select coalesce(json_agg(json_build_object('direction', direction, 'stopId', stop_id)), '[]')
        from bus_rider where (student_id, bus_id) = (p.student_id, p.bus_id)) as rides,
       (select coalesce(json_agg(json_build_object('from', first_day, 'to', last_day) order by first_day), '[]')
        from leave_note
        where student_id = p.student_id and cancelled_at is null and last_day >= $2 and first_day - $2 <= 14) as leave
     from (
       select bus_id, student_id, bool_or(is_ticked) as is_ticked from (
         select bus_id, student_id, false as is_ticked from bus_rider where bus_id = any($1)
         union all
         select run.bus_id, s.student_id, true
         from bus_run run join sighting s on (s.school_id, s.run_id) = (run.school_id, run.id)
         where run.bus_id = any($1) and run.date = $2) listed
       group by bus_id, student_id) p
     join student on student.id = p.student_id
     join lateral (
       select student_id, class_id from enrolment e
       where student_id = p.student_id and (${enrolledOn('e', '$2')} or p.is_ticked)
       order by first_day <= $2 desc, first_day desc limit 1) e on true
     join class on class.id = e.class_id
     left join card on card.student_id = student.id
     left join ${markOn('$2', 'school')} own on true
     left join ${markOn('$2', 'parent')} parent on true
     order by student.name, student.id`,
    [busIds, date],
  );
}

/** What Haazir itself records about a run is not the crew's word. */
function tickOf({ id, kind, source, observedAt, runId, byName, handedTo, toName }: DaySighting) {
  const at = observedAt.toISOString();
  return { id, kind, at, runId: source === 'bus' ? runId : null, byName, handedTo, toName };
}

function awayOf(row: Row, { state }: PupilWhereabouts, date: string): Away | null {
  if (state === 'gone-home' || state === 'left') return 'gone-home';
  if (state === 'on-trip') return state;
  if (state !== 'not-arrived') return null;
  const { parentStatus, schoolStatus } = row;
  const isNoted = row.leave.some(({ from }) => from <= date);
  const isComing = parentStatus === 'present' || parentStatus === 'half-day';
  if (!isComing && (parentStatus || schoolStatus === 'leave' || isNoted)) return 'on-leave';
  return schoolStatus === 'absent' || schoolStatus === 'leave' ? 'absent' : null;
}

export function runOf({ id, direction, shiftId = null }: BusRun): Run {
  return { id, direction, shiftId };
}

/** The shifts of each bus's riders, earliest first. */
export function readShifts(
  sql: Sql,
  busIds: string[],
  date: string,
): Promise<(ShiftHours & { busId: string; name: string })[]> {
  return sql.query(
    `select distinct r.bus_id, hours.shift_id as id, coalesce(shift.name, '') as "name!", hours.bell_time as "bell!",
       hours.end_time
     from bus_rider r
     join enrolment e on e.student_id = r.student_id and ${enrolledOn('e', '$2')}
     join class_shift hours on hours.class_id = e.class_id
     left join shift on shift.id = hours.shift_id
     where r.bus_id = any($1) order by 4`,
    [busIds, date],
  );
}
