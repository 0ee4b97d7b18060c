import type { SightingView, WhereaboutsView } from '#contracts/safety/sightings';
import {
  type DaySighting,
  type PupilWhereabouts,
  readOneWhereabouts,
} from '#core/safety/sightings/read-whereabouts';
import { wordsOf } from '#core/safety/sightings/tell-of-sightings';
import type { Side } from '#domain/marks';
import { describeSighting } from '#domain/sightings';
import type { Sql } from '#platform/sql';
import {
  describeChecking,
  describeCheckingOn,
  describeDoubt,
  describeLooking,
} from '#domain/attendance/checking-text';
import { t } from '#domain/language';
import { enrolmentOn, type Pupil } from '../../school/access/find-pupil.js';
import { readClassHours } from '../whereabouts/class-hours.js';
import { type PupilStanding, readStandings } from '../whereabouts/read-standings.js';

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
    reader === 'parent' ? await describeCheck(sql, student.name, where, pupil) : null;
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
  name: string,
  { search, alarms, awaited }: PupilWhereabouts,
  pupil: PupilStanding | undefined,
): Promise<string | null> {
  if (!pupil || (search && !search.isHeld)) return null;
  const { standing, issueId } = pupil;
  if (alarms.some(({ cause }) => cause === 'gate') || (search && awaited))
    return describeCheckingOn(name);
  if (alarms.length > 0) return describeLooking(name);
  if (standing === 'disputed') return describeDoubt(name);
  if (issueId && standing !== 'gone-home') {
    const held = await sql.query('select from issue where id = $1 and held_until > $2', [
      issueId,
      sql.now,
    ]);
    if (held.length > 0) return describeChecking(name);
  }
  // The worker has yet to say whether this is an alarm or a hold.
  return standing === 'missing'
    ? t('The register does not have {{name}} in class. You will hear more in a moment.', { name })
    : null;
}

/** A family reads no voided sighting or drill's tick, and a doubt only while they are alerted to it. */
export function sightingsFor(where: PupilWhereabouts, reader: Side): DaySighting[] {
  if (reader === 'school') return where.record.sightings;
  const isAlerted = where.search?.isHeld === false;
  const outAt = where.alarms.find(({ ground }) => ground === 'gate-out')?.at;
  return where.record.sightings.filter((each) => {
    if (each.isVoided || each.source === 'drill') return false;
    if (each.kind === 'gate-out') return isAlerted || !outAt || each.observedAt < outAt;
    if (each.kind !== 'not-seen' || each.source === 'report') return true;
    return isAlerted && where.alarms.some(({ sighting }) => sighting === each);
  });
}

export function presentSighting(name: string, sighting: DaySighting): SightingView {
  const { id, observedAt, runId, tripId, voidedBy } = sighting;
  const words = wordsOf(sighting);
  return {
    id,
    at: observedAt.toISOString(),
    ...words,
    runId,
    tripId,
    text: describeSighting(name, words),
    voided: voidedBy
      ? { by: voidedBy.by, at: voidedBy.observedAt.toISOString(), reason: voidedBy.reason ?? '' }
      : null,
  };
}
