import { markOn } from '#core/attendance/marks/mark-sql';
import { type PupilWhereabouts, readWhereabouts } from '#core/safety/sightings/read-whereabouts';
import { enrolledOn } from '#core/school/roster/enrolment-sql';
import { asParentStatus, wasSeenAtSchool } from '#domain/marks';
import { type PupilFacts, type Standing, standingOf } from '#domain/safety/standing';
import { DOUBLE_TAP_MS } from '#domain/safety/sighted';
import { isAwayMark, type State } from '#domain/safety/whereabouts';
import type { Row, Sql } from '#platform/sql';
import type { ClassHours } from './class-hours.js';

const PUPILS =
  `select e.student_id, e.class_id, own.status as school_status, parent.status as parent_status,
    case when own.leave_note_id is null and coalesce(own.taken_at, own.marked_at) >= (
        select $2::date::timestamp at time zone time_zone from school where id = $1)
      then coalesce(own.taken_at, own.marked_at) end as marked_at,
    issue.id as issue_id, coalesce(issue.kind = 'unexplained' and not issue.accounted_for, false) as is_unexplained,
    e.student_id in (
      select student_id from mark_dispute
      where school_id = $1 and date = $2 and settled_at is null and due_at is not null) as "is_disputed!",
    case when exists (select from bus_delay where (school_id, date) = ($1, $2))
        and coalesce(own.status, 'absent') = 'absent'
      then on_the_way_until(e.student_id, $2) > $5 end as is_bus_late,
    sighted.seen_at, sighted.released_at, sighted.boarded_at, sighted.out_at,
    sighted.boarded_at is not null and exists (
      select from sighting s join sighting off using (student_id, date, run_id)
      where (student_id, date, s.kind, s.observed_at) = (e.student_id, $2, 'boarded', sighted.boarded_at)
        and off.kind in ('seen', 'released') and off.observed_at > s.observed_at offset 0) as is_off_bus,
    sighted.is_doubted is true or e.student_id in (
      select student_id from issue
      where school_id = $1 and date <= $2 and kind = 'missing' and not accounted_for) as "is_doubted!"
  from enrolment e
  left join ${markOn('$2', 'school')} own on true
  left join ${markOn('$2', 'parent')} parent on true
  left join (select * from issue where school_id = $1 and date = $2) issue on issue.student_id = e.student_id
  cross join lateral (
    select max(observed_at) filter (where kind in ('seen', 'gate-in')) as seen_at,
      max(observed_at) filter (where kind = 'boarded') as boarded_at,
      max(observed_at) filter (where kind = 'gate-out') as out_at,
      max(observed_at) filter (where kind = 'released') as released_at,
      bool_or(kind in ('not-seen', 'void') or handed_to = 'barred' or trip_id is not null) as is_doubted
    from sighting where student_id = e.student_id and date = $2) sighted
  where e.class_id = any($3) and ($4::uuid[] is null or e.student_id = any($4)) and ${enrolledOn('e', '$2')}` as const;
type Stored = Row<typeof PUPILS>;

export interface PupilStanding {
  studentId: string;
  schoolClass: ClassHours;
  standing: Standing;
  markedAt: Date | null;
  issueId: string | null;
}

/** The standing of everyone who is enrolled in those classes, or of `only` among them. */
export async function readStandings(
  sql: Sql,
  { schoolId, date, classes }: { schoolId: string; date: string; classes: ClassHours[] },
  only?: string[],
): Promise<PupilStanding[]> {
  const rows = await sql.query(PUPILS, [
    schoolId,
    date,
    classes.map(({ id }) => id),
    only,
    sql.now,
  ]);
  const eventful = rows.filter((row) => !plainState(row)).map(({ studentId }) => studentId);
  const days = eventful.length > 0 ? await readWhereabouts(sql, eventful, date) : undefined;
  const byClass = Map.groupBy(rows, ({ classId }) => classId);
  return classes.flatMap((schoolClass) =>
    (byClass.get(schoolClass.id) ?? []).map((row) => {
      const { studentId, markedAt, issueId } = row;
      const standing = standingOf(factsOf(row, days?.get(studentId)), schoolClass);
      return { studentId, schoolClass, standing, markedAt, issueId };
    }),
  );
}

/**
 * What `whereaboutsOf` gives for an ordinary day: brought in, marked, counted and sent home, in that
 * order. It spares reading every sighting of the school at each refresh. Null for any other day.
 */
function plainState(row: Stored): State | null {
  const { markedAt, seenAt, releasedAt, boardedAt, outAt, schoolStatus } = row;
  if (row.isDoubted || (seenAt && isAwayMark(schoolStatus))) return null;
  const inAt = Math.max(Number(seenAt), Number(markedAt));
  if (boardedAt && +boardedAt > Math.max(inAt, Number(releasedAt), Number(outAt))) return 'on-bus';
  if (boardedAt && !row.isOffBus) return null;
  if (releasedAt) return +releasedAt > inAt ? 'gone-home' : null;
  if (outAt) return +outAt > inAt + DOUBLE_TAP_MS ? 'left' : null;
  if (markedAt && wasSeenAtSchool(schoolStatus)) return 'at-school';
  if (!seenAt) return 'not-arrived';
  return schoolStatus ? null : 'at-school';
}

function factsOf(row: Stored, day: PupilWhereabouts | undefined): PupilFacts {
  const seen = day?.record.sightings.findLast(
    ({ kind, isVoided }) => (kind === 'seen' || kind === 'gate-in') && !isVoided,
  );
  return {
    state: day?.state ?? plainState(row) ?? 'not-arrived',
    marks: { school: row.schoolStatus, parent: asParentStatus(row.parentStatus) },
    markedAt: row.markedAt,
    seenAt: day ? (seen?.observedAt ?? null) : row.seenAt,
    issue: row.isUnexplained ? 'unexplained' : row.issueId ? 'other' : 'none',
    isDisputed: row.isDisputed,
    isBusLate: row.isBusLate === true,
  };
}
