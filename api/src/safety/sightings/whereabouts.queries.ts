import type { SightingView, WhereaboutsView } from '#contracts/safety/sightings';
import { isKeptFromFamily } from '#core/attendance/marks/mark-sql';
import {
  type DaySighting,
  type PupilWhereabouts,
  readOneWhereabouts,
} from '#core/safety/sightings/read-whereabouts';
import { wordsOf } from '#core/safety/sightings/tell-of-sightings';
import type { Side } from '#domain/marks';
import { describeSighting } from '#domain/sightings';
import type { Sql } from '#platform/sql';
import type { Pupil } from '../../school/access/find-pupil.js';

export async function readPupilWhereabouts(
  sql: Sql,
  { student, today: date }: Pupil,
  reader: Side,
): Promise<WhereaboutsView> {
  const where = await readOneWhereabouts(sql, student.id, date);
  const isAlarmed = where.search && !where.search.isHeld;
  const isChecking = reader === 'parent' && !isAlarmed && (await isKept(sql, student.id, date));
  // Staff doubt the register, unless it is a roll call that they are checking.
  const isDoubted = isChecking && where.alarms.length === 0;
  return {
    date,
    state: isChecking ? 'checking' : where.state,
    since: (!isDoubted && where.since?.toISOString()) || null,
    markedInAt: (!isDoubted && where.markedInAt?.toISOString()) || null,
    items: sightingsFor(where, reader).map((each) => presentSighting(student.name, each)),
  };
}

async function isKept(sql: Sql, studentId: string, date: string): Promise<boolean> {
  const kept = await sql.query(
    `select where ${isKeptFromFamily('$1::uuid', '$2::date', '$3::timestamptz')}`,
    [studentId, date, sql.now],
  );
  return kept.length > 0;
}

/** A family reads no voided sighting or drill's tick, and a `not-seen` only while they are alerted to it. */
export function sightingsFor(where: PupilWhereabouts, reader: Side): DaySighting[] {
  if (reader === 'school') return where.record.sightings;
  const alerted = where.search?.isHeld === false ? where.alarms : [];
  return where.record.sightings.filter(
    (each) =>
      !each.isVoided &&
      each.source !== 'drill' &&
      (each.kind !== 'not-seen' ||
        each.source === 'report' ||
        alerted.some(({ sighting }) => sighting === each)),
  );
}

export function presentSighting(name: string, sighting: DaySighting): SightingView {
  const { id, observedAt, voidedBy } = sighting;
  const words = wordsOf(sighting);
  return {
    id,
    at: observedAt.toISOString(),
    ...words,
    text: describeSighting(name, words),
    voided: voidedBy
      ? { by: voidedBy.by, at: voidedBy.observedAt.toISOString(), reason: voidedBy.reason ?? '' }
      : null,
  };
}
