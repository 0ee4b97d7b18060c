import { dayIn } from '#domain/days';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Sql, Tx } from '#platform/sql';
import { lockClasses } from '../../school/roster/lock-classes.js';
import { followClosing } from '../closing/book-closing.js';
import { reconcile } from '../issues/compare-marks.js';
import { endAnsweredIssues, findOpenIssues } from '../issues/end-by-sighting.js';
import { raiseSearches } from '../issues/raise-searches.js';
import { followRunSightings } from '../runs/follow-run-sightings.js';
import { followTripSightings } from '../trips/follow-sightings.js';
import { readWhereabouts } from './read-whereabouts.js';
import { type NewSighting, storeSightings } from './store-sightings.js';
import { tellOfSightings } from './tell-of-sightings.js';

/** `classId` is the pupil's class on the sighting's day. */
export type ClassSighting = NewSighting & { classId: string };

const pupilsOf = (some: { studentId: string }[]): string[] => [
  ...new Set(some.map(({ studentId }) => studentId)),
];

/**
 * An earlier day's issue may belong to another class. Whoever reads under the lock before recording
 * a sighting takes them all at once too, or it could deadlock.
 */
export async function lockForSightings(
  tx: Tx,
  pupils: { studentId: string; classId: string }[],
): Promise<void> {
  const open = await findOpenIssues(tx, pupilsOf(pupils));
  const classIds = [...pupils, ...open].map(({ classId }) => classId);
  await lockClasses(tx, classIds);
}

/**
 * Stores sightings, and does all that follows in the same transaction: searches start and end,
 * people are told, and screens fetch again. The caller has checked access. Gives those that are new.
 */
export async function recordSightings(
  tx: Tx,
  schoolId: string,
  sightings: ClassSighting[],
): Promise<ClassSighting[]> {
  if (sightings.length === 0) return [];
  await lockForSightings(tx, sightings);
  const fresh = await storeSightings(tx, schoolId, sightings);
  const school = await tx.em.findOneOrFail(School, schoolId);
  const today = dayIn(tx.now, school.timeZone);

  for (const [date, own] of Map.groupBy(fresh, (each) => each.date)) {
    const ids = new Set(own.map(({ id }) => id));
    const studentIds = pupilsOf(own);
    const days = own.map(({ classId, studentId }) => ({
      classId,
      studentId,
      date,
      changedAt: tx.now,
    }));
    if (date === today) await reconcile(tx, days);
    await endAnsweredIssues(tx, await readWhereabouts(tx, studentIds, date), date, ids);
    const sought = date === today ? studentIds : await notHeardOfSince(tx, studentIds, date);
    await raiseSearches(tx, sought, date, ids);
    await followRunSightings(tx, schoolId, date, own);
    await followTripSightings(tx, schoolId, date, own);
    await tellOfSightings(tx, school, await readWhereabouts(tx, studentIds, date), own);
    if (date === today) await followClosing(tx, { schoolId, date }, own);
  }
  const stale = fresh.map(
    ({ classId, studentId }) => ({ key: 'day', classId, studentId }) as const,
  );
  // An open register shows who has come.
  const registers = fresh
    .filter(
      ({ kind, source }) =>
        kind === 'void' || source === 'bus' || (source === 'gate' && kind !== 'gate-out'),
    )
    .map(({ classId, studentId }) => ({ key: 'attendance', classId, studentId }) as const);
  if (stale.length > 0) announce(tx, schoolId, { stale: [...stale, ...registers] });
  return fresh;
}

/** Evidence that waited on a phone past midnight still stands, unless a later day has had the child. */
export async function notHeardOfSince(
  sql: Sql,
  studentIds: string[],
  date: string,
): Promise<string[]> {
  const heardOf = await sql.query(
    `select student_id as "student_id!" from sighting s
     where student_id = any($1) and date > $2 and kind in ('boarded', 'seen', 'released', 'gate-in')
       and handed_to is distinct from 'barred'
       and not exists (select from sighting v where (v.student_id, v.date, v.voids) = (s.student_id, s.date, s.id))
     union
     select student_id from mark
     where student_id = any($1) and date > $2 and status in ('present', 'late', 'half-day')
       and (marked_at at time zone (select time_zone from school where id = mark.school_id))::date >= date`,
    [studentIds, date],
  );
  return studentIds.filter((id) => !heardOf.some(({ studentId }) => studentId === id));
}
