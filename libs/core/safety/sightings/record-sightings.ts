import { dayIn } from '#domain/days';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { lockClasses } from '../../school/roster/lock-classes.js';
import { reconcile } from '../issues/compare-marks.js';
import { endAnsweredIssues, findOpenIssues } from '../issues/end-by-sighting.js';
import { raiseSearches } from '../issues/raise-searches.js';
import { readWhereabouts } from './read-whereabouts.js';
import { type NewSighting, storeSightings } from './store-sightings.js';
import { tellOfSightings } from './tell-of-sightings.js';

/** `classId` is the pupil's class on the sighting's day. */
export type ClassSighting = NewSighting & { classId: string };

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
  const pupilsOf = (some: NewSighting[]): string[] => [
    ...new Set(some.map(({ studentId }) => studentId)),
  ];
  // Yesterday's search may belong to another class.
  const open = await findOpenIssues(tx, pupilsOf(sightings));
  const classIds = [...sightings, ...open].map(({ classId }) => classId);
  await lockClasses(tx, classIds);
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
    // Nobody can look for a child yesterday. The office is told instead.
    if (date === today) await raiseSearches(tx, studentIds, date, ids);
    await tellOfSightings(tx, school, await readWhereabouts(tx, studentIds, date), own);
  }
  const stale = fresh.map(
    ({ classId, studentId }) => ({ key: 'day', classId, studentId }) as const,
  );
  if (stale.length > 0) announce(tx, schoolId, { stale });
  return fresh;
}
