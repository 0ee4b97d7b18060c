import {
  type DaySighting,
  type PupilWhereabouts,
  readWhereabouts,
} from '#core/safety/sightings/read-whereabouts';
import { closedOn } from '#core/school/calendar/closure-sql';
import { classNameOn } from '#core/school/roster/class-name-sql';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { dayIn, wallClock } from '#domain/days';
import type { Grade } from '#domain/grades';
import { asParentStatus } from '#domain/marks';
import type { Standing } from '#domain/musters';
import { isInDoubtOnBus, isTick, sessionAt, standingOf } from '#domain/safety/muster';
import type { Muster } from '#platform/entities/musters';
import { School } from '#platform/entities/schools';
import type { Sql } from '#platform/sql';

export interface Line {
  id: string;
  name: string;
  rollNo: string | null;
  classId: string;
  className: string;
  grade: Grade;
  standing: Standing;
  at: Date | null;
  by: string | null;
  note: string | null;
}

/** Where a running muster has each pupil of the school, or only those that are asked for. */
export async function readList(
  sql: Sql,
  muster: Muster,
  { classId, studentIds }: { classId?: string; studentIds?: string[] } = {},
): Promise<(Line & { ticks: DaySighting[] })[]> {
  const { schoolId, date, startedAt, lapsesAt } = muster;
  const { timeZone } = await sql.em.findOneOrFail(School, schoolId);
  const classes = await sql.query(
    `select class.id, ${classNameOn('$2')} as "name!", class.grade, hours.end_time,
       hours.week as "week!", hours.bell_time as "bell_time!", ${closedOn('class.id', '$2')} as is_closed
     from class join class_shift hours on hours.class_id = class.id
     where class.school_id = $1 and ($3::uuid is null or class.id = $3)`,
    [schoolId, date, classId ?? null],
  );
  const pupils = await sql.query(
    `select student.id, student.name, e.roll_no, e.class_id, off.settled_at, off.settled_by, off.note,
       (select status from mark where (student_id, date, side) = (student.id, $2, 'school')) as school,
       (select status from mark where (student_id, date, side) = (student.id, $2, 'parent')) as parent
     from enrolment e join student on student.id = e.student_id
     left join muster_pupil off on (off.muster_id, off.student_id) = ($3, student.id)
     where e.class_id = any($1) and ${enrolledOn('e', '$2')} and ($4::uuid[] is null or student.id = any($4))`,
    [classes.map(({ id }) => id), date, muster.id, studentIds ?? null],
  );
  const ids = pupils.map(({ id }) => id);
  const days = await readWhereabouts(sql, ids, date);
  // What is seen after midnight is stored under the next day.
  const lastDate = dayIn(lapsesAt < sql.now ? lapsesAt : sql.now, timeZone);
  const nights = lastDate > date ? await readWhereabouts(sql, ids, lastDate) : undefined;
  const byClass = Map.groupBy(pupils, (pupil) => pupil.classId);

  return classes.flatMap(({ name: className, grade, ...hours }) => {
    const session = sessionAt(hours, wallClock(startedAt, timeZone));
    const isAfterHours = ({ isHomeTime, observedAt }: DaySighting): boolean =>
      isHomeTime || wallClock(observedAt, timeZone).time >= (hours.endTime ?? '24:00');

    return (byClass.get(hours.id) ?? []).flatMap((pupil) => {
      const [day, night] = [days.get(pupil.id), nights?.get(pupil.id)];
      if (!day) return [];
      const sightings = [day, night]
        .flatMap((each) => each?.record.sightings ?? [])
        .filter(({ isVoided }) => !isVoided);
      const ticks = sightings.filter(
        (each) => isTick(each) && each.observedAt >= startedAt && each.observedAt < lapsesAt,
      );
      const where = night?.state === 'missing' || night?.state === 'gone-home' ? night : day;
      const standing = standingOf({
        ...{ state: where.state, since: where.since, session },
        tickedAt: ticks.at(-1)?.observedAt ?? null,
        offSiteAt: pupil.settledAt,
        isInDoubtOnBus: isInDoubtOnBus(where.carriedBy, startedAt),
        isStayingBack: session === 'over' && sightings.some(isAfterHours),
        marks: { school: pupil.school, parent: asParentStatus(pupil.parent) },
      });
      const { id, name, rollNo, settledAt: at, settledBy: by, note } = pupil;
      const settled =
        standing === 'off-site' && Number(at) > Number(where.since)
          ? { at, by, note }
          : settledBy(standing, where, ticks);
      return { id, name, rollNo, classId: hours.id, className, grade, standing, ticks, ...settled };
    });
  });
}

/** Who said so, and when. */
function settledBy(
  standing: Standing,
  { alarms, record, since, carriedBy }: PupilWhereabouts,
  ticks: DaySighting[],
): Pick<Line, 'at' | 'by' | 'note'> {
  // Nobody said this at the muster, so nobody can take it back there.
  if (standing === 'off-site')
    return { at: since, by: null, note: carriedBy?.bus ?? carriedBy?.trip ?? null };
  const gone = record.sightings.filter(({ isVoided }) => !isVoided);
  const sightings: Partial<Record<Standing, DaySighting>> = {
    found: ticks[0],
    missing: alarms.find(({ ground }) => ground !== 'absent')?.sighting,
    released:
      gone.findLast(({ kind }) => kind === 'released') ??
      gone.findLast(({ kind }) => kind === 'gate-out'),
  };
  const sighting = sightings[standing];
  // A search that the marks began has no sighting.
  const at = sighting?.observedAt ?? (standing === 'missing' ? since : null);
  return { at, by: sighting?.by ?? null, note: null };
}
