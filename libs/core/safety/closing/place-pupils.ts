import { type Placed, placeAtClose } from '#domain/safety/closing';
import type { Row, Sql } from '#platform/sql';
import { markOn } from '../../attendance/marks/mark-sql.js';
import { enrolledOn } from '../../school/roster/enrolment-sql.js';
import { type PupilWhereabouts, readWhereabouts } from '../sightings/read-whereabouts.js';
import type { ClosingClass, ClosingShift } from './closing-shifts.js';

/** `is_plainly_home` spares reading the day of most pupils: a release came last, and nothing is in doubt. */
const PUPILS = `select e.student_id, student.name, e.class_id, own.status as school_status,
    photo.id as photo_id, rider.bus_id, bus.name as bus_name,
    coalesce(safety.way_home = 'bus', false) as goes_by_bus,
    coalesce(safety.custody_note is not null and safety.custody_read_at is null, false)
      or exists (select from bar where bar.student_id = e.student_id) as "needs_named_collector!",
    sought.student_id is not null as "is_sought!", sighted.heard_at,
    coalesce(sighted.released_at > coalesce(greatest(sighted.other_at, own.marked_at), '-infinity')
      and not sighted.is_doubted, false) as is_plainly_home
  from enrolment e
  join student on student.id = e.student_id
  left join ${markOn('$2', 'school')} own on true
  left join photo on photo.student_id = e.student_id
  left join pupil_safety safety on safety.student_id = e.student_id
  left join bus_rider rider on (rider.student_id, rider.direction) = (e.student_id, 'home')
  left join bus on bus.id = rider.bus_id
  left join (
    select distinct student_id from issue
    where school_id = $1 and date <= $2 and kind = 'missing' and not accounted_for) sought
    on sought.student_id = e.student_id
  cross join lateral (
    select max(observed_at) filter (where kind = 'released') as released_at,
      max(observed_at) filter (where kind <> 'released') as other_at,
      max(arrived_at) filter (where run_id is null and kind <> 'not-seen') as heard_at,
      bool_or(kind in ('not-seen', 'void') or handed_to is not distinct from 'barred' or trip_id is not null) as is_doubted
    from sighting where student_id = e.student_id and date = $2) sighted
  where e.class_id = any($3) and ${enrolledOn('e', '$2')}
  order by array_position($3, e.class_id), student.name, student.id` as const;

export type PlacedPupil = Placed &
  Pick<
    Row<typeof PUPILS>,
    'studentId' | 'name' | 'classId' | 'photoId' | 'busId' | 'busName' | 'heardAt'
  > & {
    className: string;
    /** Not read for a pupil who has plainly gone home. */
    day: PupilWhereabouts | undefined;
  };

/** Everyone of the shift who came to school, or may have, by class and name. */
export async function placePupils(
  sql: Sql,
  { schoolId, date, classes, rollDueAt }: ClosingShift,
): Promise<PlacedPupil[]> {
  const rows = await sql.query(PUPILS, [schoolId, date, classes.map(({ id }) => id)]);
  const eventful = rows.filter(({ isPlainlyHome, isSought }) => isSought || !isPlainlyHome);
  const days = await readWhereabouts(
    sql,
    eventful.map(({ studentId }) => studentId),
    date,
  );

  function place(row: Row<typeof PUPILS>, own: ClosingClass): Placed | null {
    const day = days.get(row.studentId);
    if (!day || (own.isOnlyCounted && day.state === 'at-school'))
      return { standing: 'released', since: null };
    const sightings = day.record.sightings
      .filter(({ isVoided }) => !isVoided)
      .map((each) => ({ ...each, isOnHomeRun: each.direction === 'home' }));
    const { state, since, record } = day;
    const known = { state, since, sightings, answeredAt: record.answeredAt };
    return placeAtClose({ ...row, ...known, isRollTaken: own.isRollTaken }, rollDueAt);
  }

  const byClass = Map.groupBy(rows, ({ classId }) => classId);
  return classes.flatMap((own) =>
    (byClass.get(own.id) ?? []).flatMap((row) => {
      const placed = place(row, own);
      return placed ? { ...row, ...placed, className: own.name, day: days.get(row.studentId) } : [];
    }),
  );
}
