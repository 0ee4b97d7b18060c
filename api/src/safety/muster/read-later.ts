import type { MusterRecord } from '#contracts/safety/musters';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { t } from '#domain/language';
import { describeSighting } from '#domain/sightings';
import type { Muster } from '#platform/entities/musters';
import type { Sql } from '#platform/sql';

/**
 * What arrived after a muster's end and bears on its record: sightings that were made during it,
 * voids of those, and that day's answers about the children whom it has as missing.
 */
export async function readLater(
  sql: Sql,
  { id, date, startedAt, lapsesAt }: Muster,
  endedAt: Date,
): Promise<MusterRecord['later']> {
  const rows = await sql.query(
    `select student.name, ${classNameOn('$2')} as "class_name!", s.arrived_at, s.observed_at, s.kind,
       s.source, s.maker_name as by, s.place, s.handed_to, s.to_name, s.reason,
       bus.name as bus, run.direction = 'to-school' as is_morning, trip.name as trip
     from muster_pupil line
     join student on student.id = line.student_id join class on class.id = line.class_id
     join sighting s on s.student_id = line.student_id and s.date between $2 and $2::date + 1
     left join sighting wrong on (wrong.school_id, wrong.id) = (s.school_id, s.voids)
     left join bus_run run on (run.school_id, run.id) = (s.school_id, s.run_id)
     left join bus on bus.id = run.bus_id left join trip on trip.id = s.trip_id
     where line.muster_id = $1 and s.arrived_at > $5
       and (coalesce(wrong.observed_at, s.observed_at) between $3 and least($4::timestamptz, $5)
         or line.standing = 'missing' and s.date = $2 and s.by_name)
     order by s.arrived_at, s.observed_at, student.name`,
    [id, date, startedAt, lapsesAt, endedAt],
  );
  return rows.map(({ name, className, arrivedAt, observedAt, kind, reason, ...words }) => ({
    className,
    arrivedAt: arrivedAt.toISOString(),
    at: observedAt.toISOString(),
    text:
      kind === 'void'
        ? t('{{by}} took back a sighting of {{name}}: {{reason}}', {
            by: words.by,
            name,
            reason: reason ?? '',
          })
        : describeSighting(name, {
            ...words,
            kind,
            rollCall: null,
            direction: words.isMorning ? 'to-school' : null,
          }),
  }));
}
