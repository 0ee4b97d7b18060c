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
import { describeChecking, describeDoubt, describeLooking } from '#domain/attendance/checking-text';
import { t } from '#domain/language';
import { type Standing } from '#domain/safety/standing';
import { enrolmentOn, type Pupil } from '../../school/access/find-pupil.js';
import { readClassHours } from '../whereabouts/class-hours.js';
import { readStandings } from '../whereabouts/read-standings.js';

export async function readPupilWhereabouts(
  sql: Sql,
  { student, school, today: date, enrolments }: Pupil,
  reader: Side,
): Promise<WhereaboutsView> {
  const where = await readOneWhereabouts(sql, student.id, date);
  const classId = enrolmentOn(enrolments, date)?.classId;
  const classes = classId ? await readClassHours(sql, school.id, date, classId) : [];
  const [pupil] = await readStandings(sql, { schoolId: school.id, date, classes }, [student.id]);
  const standing = pupil?.standing ?? (where.state === 'missing' ? 'missing' : 'no-school');
  const checking =
    reader === 'parent' ? await describeCheck(sql, student, date, where, standing) : null;
  // Staff doubt the register, unless it is a roll call that they are checking.
  const isDoubted = checking !== null && where.alarms.length === 0;
  return {
    date,
    state: checking ? 'checking' : where.state,
    standing: checking ? 'checking' : standing,
    checking,
    since: (!isDoubted && where.since?.toISOString()) || null,
    markedInAt: (!isDoubted && where.markedInAt?.toISOString()) || null,
    hasRollCalls: classes.some(({ hasRollCalls }) => hasRollCalls),
    items: sightingsFor(where, reader).map((each) => presentSighting(student.name, each)),
  };
}

/** Why a family reads only that the school is checking. Null if they may read everything. */
async function describeCheck(
  sql: Sql,
  { id, name }: Pupil['student'],
  date: string,
  { search, alarms }: PupilWhereabouts,
  standing: Standing,
): Promise<string | null> {
  if (search && !search.isHeld) return null;
  if (alarms.length > 0) return describeLooking(name);
  if (standing === 'disputed') return describeDoubt(name);
  const kept = await sql.query(
    `select where ${isKeptFromFamily('$1::uuid', '$2::date', '$3::timestamptz')}`,
    [id, date, sql.now],
  );
  if (kept.length > 0 && standing !== 'gone-home') return describeChecking(name);
  // The worker has yet to say whether this is an alarm or a hold.
  return standing === 'missing'
    ? t('The register does not have {{name}} in class. You will hear more in a moment.', { name })
    : null;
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
