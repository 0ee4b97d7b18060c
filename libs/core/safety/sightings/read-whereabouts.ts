import {
  type DayRecord,
  isAwayMark,
  type Whereabouts,
  whereaboutsOf,
} from '#domain/safety/whereabouts';
import type { SightingKind } from '#domain/sightings';
import type { Row, Sql } from '#platform/sql';
import { readOpenGate } from './open-gate.js';

const SIGHTINGS =
  `select s.id, s.student_id, s.kind, s.source, s.by_name, s.observed_at, s.arrived_at,
    s.made_by, s.maker_name as by, s.place, s.last_seen_at, s.handed_to, s.to_name, s.reason, s.voids,
    s.roll_call_id, roll_call.name as roll_call, roll_call.time as roll_time,
    coalesce(roll_call.is_home_time, false) as is_home_time,
    s.run_id, run.direction, bus.name as bus, s.trip_id, trip.name as trip
  from sighting s left join roll_call on roll_call.id = s.roll_call_id
  left join bus_run run on (run.school_id, run.id) = (s.school_id, s.run_id)
  left join bus on bus.id = run.bus_id
  left join trip on trip.id = s.trip_id
  where s.student_id = any($1) and s.date = $2 order by s.observed_at, s.arrived_at, s.id` as const;
type Stored = Row<typeof SIGHTINGS>;

export type DaySighting = Omit<Stored, 'kind'> & {
  kind: SightingKind;
  isVoided: boolean;
  voidedBy: Stored | undefined;
};

export interface PupilWhereabouts extends Whereabouts<DaySighting> {
  record: DayRecord<DaySighting>;
  /** The search that is on, of this day or an earlier one. While there is one, `state` is `missing`. */
  search: { issueId: string; isHeld: boolean } | null;
}

/** Where each of those pupils is on that day. It takes at most four statements, however many they are. */
export async function readWhereabouts(
  sql: Sql,
  studentIds: string[],
  date: string,
): Promise<Map<string, PupilWhereabouts>> {
  const byPupil = <Each extends { studentId: string }>(rows: Each[]): Map<string, Each[]> =>
    Map.groupBy(rows, ({ studentId }) => studentId);
  const sightings = byPupil(await sql.query(SIGHTINGS, [studentIds, date]));
  const marks = byPupil(await readMarks(sql, studentIds, date));
  const issues = byPupil(
    await sql.query(
      `select id, student_id, date, kind_since, answered_at, coalesce(held_until > $3, false) as is_held,
         kind = 'missing' and not accounted_for as "is_sought!"
       from issue where student_id = any($1)
         and (date = $2 or date < $2 and kind = 'missing' and not accounted_for)
       order by is_held, date`,
      [studentIds, date, sql.now],
    ),
  );
  const needsHours = (id: string): boolean => {
    const isAway = isAwayMark(marks.get(id)?.findLast(({ side }) => side === 'school')?.status);
    return (sightings.get(id) ?? []).some(
      ({ kind, source }) =>
        kind === 'gate-out' || (isAway && (source === 'gate' || source === 'bus')),
    );
  };
  const openGate = byPupil(await readOpenGate(sql, studentIds.filter(needsHours), date));

  return new Map(
    studentIds.map((studentId): [string, PupilWhereabouts] => {
      const own = marks.get(studentId) ?? [];
      const record = {
        sightings: withVoids(sightings.get(studentId) ?? []),
        marks: own.filter(({ side }) => side === 'school'),
        expectedAt: own.find(({ side }) => side === 'parent')?.at ?? null,
        answeredAt: issues.get(studentId)?.find((each) => each.date === date)?.answeredAt ?? null,
        openGate: openGate.get(studentId) ?? [],
      };
      const found = { ...whereaboutsOf(record), record, search: null };
      // The marks start searches too, and one goes on even when its evidence has been voided.
      const sought = issues.get(studentId)?.find(({ isSought }) => isSought);
      if (!sought) return [studentId, found];
      const since = found.state === 'missing' ? found.since : sought.kindSince;
      const search = { issueId: sought.id, isHeld: sought.isHeld };
      return [studentId, { ...found, state: 'missing', since, search }];
    }),
  );
}

export async function readOneWhereabouts(
  sql: Sql,
  studentId: string,
  date: string,
): Promise<PupilWhereabouts> {
  const found = (await readWhereabouts(sql, [studentId], date)).get(studentId);
  if (!found) throw new Error('A pupil has no whereabouts');
  return found;
}

/**
 * The school's marks with their history, and the family's "present". A mark made ahead saw nobody,
 * and nor did planned leave, even once it has been lifted.
 */
function readMarks(sql: Sql, studentIds: string[], date: string) {
  return sql.query(
    `select m.student_id as "student_id!", side as "side!", status as "status!", at as "at!"
     from (
       select school_id, student_id, side, status, coalesce(taken_at, marked_at) as at, null as nth
       from mark where student_id = any($1) and date = $2 and leave_note_id is null
         and (side = 'school' or status in ('present', 'half-day'))
       union all
       select school_id, student_id, side, status, coalesce(taken_at, marked_at), id
       from mark_history h where student_id = any($1) and date = $2 and side = 'school' and action = 'marked'
         and not exists (
           select from mark_history later
           where (later.student_id, later.date, later.action) = (h.student_id, $2, 'lifted') and later.id > h.id)) m
     join school on school.id = m.school_id
     where (at at time zone time_zone)::date >= $2 order by nth`,
    [studentIds, date],
  );
}

function withVoids(rows: Stored[]): DaySighting[] {
  return rows.flatMap(({ kind, ...row }) => {
    const voidedBy = rows.find(({ voids }) => voids === row.id);
    return kind === 'void' ? [] : { ...row, kind, voidedBy, isVoided: voidedBy !== undefined };
  });
}
