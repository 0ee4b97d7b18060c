import { randomUUID } from 'node:crypto';
import { dayIn } from '#domain/days';
import type { Sighted } from '#domain/safety/sighted';
import { timeAfter, whereaboutsOf } from '#domain/safety/whereabouts';
import type { TimedRule } from '#domain/sightings';
import { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { readWhereabouts } from './read-whereabouts.js';
import {
  type ClassSighting,
  lockForSightings,
  notHeardOfSince,
  recordSightings,
} from './record-sightings.js';

interface Declaration {
  schoolId: string;
  rule: TimedRule;
  date: string;
  /** For `aboard` and `stop`. */
  runId?: string;
}

/**
 * A timed rule's time is up for these pupils. Records a `not-seen` by Haazir for each, which starts
 * her search, and gives those for whom it did. It leaves out a child whose day has since gone
 * another way, or who has been heard of on a later day, and is safe to run twice. A caller that
 * reads before it decides takes `lockForSightings` first.
 */
export async function declareMissing(
  tx: Tx,
  { schoolId, rule, date, runId: given }: Declaration,
  pupils: { studentId: string; classId: string }[],
): Promise<string[]> {
  if (pupils.length === 0) return [];
  await lockForSightings(tx, pupils);
  const runId = given ?? null;
  const school = await tx.em.findOne(School, schoolId);
  if (!school) return [];
  const isToday = date === dayIn(tx.now, school.timeZone);
  const all = pupils.map(({ studentId }) => studentId);
  const days = await readWhereabouts(
    tx,
    isToday ? all : await notHeardOfSince(tx, all, date),
    date,
  );

  const sightings = pupils.flatMap(({ studentId, classId }): ClassSighting[] => {
    const day = days.get(studentId);
    if (!day) return [];
    const { record } = day;
    // Once is enough, unless she has been found and has moved since.
    const earlier = record.sightings.findLast(
      (each) => each.source === rule && each.runId === runId,
    );
    if (earlier && +earlier.observedAt >= Number(day.since)) return [];
    // By the next day, a register or a tap is proof enough that she got off.
    if (rule === 'aboard' && !isToday && day.runId !== runId) return [];
    const notSeen: Sighted = {
      ...{ id: randomUUID(), kind: 'not-seen', source: rule, byName: false, runId },
      ...{ observedAt: timeAfter(record, tx.now), arrivedAt: tx.now, isVoided: false },
      ...{ handedTo: null, direction: null, tripId: null },
    };
    const { alarms } = whereaboutsOf<Sighted>({
      ...record,
      sightings: [...record.sightings, notSeen],
    });
    const raises = alarms.some(({ sighting }) => sighting === notSeen);
    return raises ? [{ ...notSeen, studentId, classId, date, makerName: 'Haazir' }] : [];
  });
  return (await recordSightings(tx, schoolId, sightings)).map(({ studentId }) => studentId);
}
