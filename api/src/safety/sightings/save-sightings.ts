import type { Parsed, Reply } from '#contracts/routes';
import { noteRoll } from '#core/safety/rolls/note-roll';
import { type ClassSighting, recordSightings } from '#core/safety/sightings/record-sightings';
import { readCustody } from '#core/school/custody/read-custody';
import { dayIn, formatDay } from '#domain/days';
import { correctedTime } from '#domain/device-time';
import { t } from '#domain/language';
import { isTap } from '#domain/sightings';
import { School } from '#platform/entities/schools';
import { Sighting } from '#platform/entities/sightings';
import type { Tx } from '#platform/sql';
import { leaveToColleague } from '../../http/barred-staff.js';
import type { StaffCaller } from '../../http/caller.js';
import { fieldProblem } from '../../http/problem.js';
import { readTickSource } from '../muster/tick-source.js';
import { checkRunSightings } from '../runs/check-run-sightings.js';
import { checkTripSightings } from '../trips/check-sightings.js';
import { findSchoolPupils } from './school-pupils.js';
import { checkKind, checkRelease, findRoll } from './sightings.policy.js';

type Batch = Parsed<'POST /sightings', 'body'>;
type Given = Batch['sightings'][number] & { field: string };

/** Checks every sighting before it stores any. One that is already stored is not checked again. */
export async function saveSightings(
  tx: Tx,
  caller: StaffCaller,
  batch: Batch,
): Promise<Reply<'POST /sightings'>> {
  const { schoolId, accountId: madeBy, name: makerName } = caller;
  const { timeZone } = await tx.em.findOneOrFail(School, schoolId);
  const timed = (at?: string): { observedAt: Date; date: string } => {
    const observedAt = correctedTime(tx.now, at, batch.sentAt);
    return { observedAt, date: dayIn(observedAt, timeZone) };
  };
  const roll =
    batch.roll && (await findRoll(tx, caller, { ...batch.roll, ...timed(batch.roll.at) }));
  const isAboutOne = !roll && new Set(batch.sightings.map(({ studentId }) => studentId)).size === 1;

  const fresh = (await dropStored(tx, schoolId, batch)).map((each) => ({
    ...each,
    ...timed(each.at ?? batch.roll?.at),
  }));
  const ofRuns = await checkRunSightings(tx, caller, timeZone, fresh);
  const given = await checkTripSightings(tx, caller, ofRuns);
  const pupils = await findSchoolPupils(tx, schoolId, given);
  const released = given
    .filter(({ kind }) => kind === 'released')
    .map(({ studentId }) => studentId);
  const custody = released.length > 0 ? await readCustody(tx, released) : undefined;
  const tickSource = await readTickSource(tx, schoolId, given);

  const sightings = given.map((each, index): ClassSighting => {
    const { id, studentId, kind, place, observedAt, date, report, runId, tripId, field } = each;
    const pupil = pupils[index];
    if (!pupil)
      throw fieldProblem('not-found', `${field}.studentId`, t('is not a pupil of this school'));
    const { classId } = pupil;
    if (!classId) {
      const why = t('is not enrolled on {{day}}', { day: formatDay(date) });
      throw fieldProblem('not-enrolled', `${field}.studentId`, why);
    }
    checkKind(caller, each, Boolean(roll));
    // A barred member of staff still counts the pupil among others, which ends no search.
    const isBarred = kind !== 'not-seen' && caller.barredFrom.includes(studentId);
    // A boarding or a tap is never an answer about a missing child.
    const byName = kind !== 'boarded' && !isTap(kind) && (each.byName ?? isAboutOne);
    if (isBarred && (kind === 'released' || (byName && isAboutOne)))
      throw fieldProblem('forbidden', `${field}.studentId`, leaveToColleague());
    const tick = kind === 'seen' && !place ? tickSource(observedAt) : undefined;
    const own = caller.role === 'guard' || isTap(kind) ? 'gate' : 'staff';
    const count = each.isReturn ? 'trip-return' : 'trip';
    const list = roll ? 'roll' : runId ? 'bus' : tripId ? count : undefined;
    const source = report ? 'report' : (list ?? tick ?? own);
    const handover = checkRelease(caller, { ...each, classId }, custody?.get(studentId), roll);
    return {
      ...{ id, studentId, classId, kind, source, place, observedAt, date, madeBy, makerName },
      ...handover,
      byName: byName && !isBarred && handover.handedTo !== 'other',
      ...{ rollCallId: roll?.rollCallId, runId, tripId },
      reason: report?.note,
      lastSeenAt: report?.lastSeenAt ? timed(report.lastSeenAt).observedAt : null,
    };
  });

  const saved = (await recordSightings(tx, schoolId, sightings)).length;
  if (roll) await noteRoll(tx, { ...roll, schoolId, takenBy: makerName, takenAt: roll.observedAt });
  return { saved, unchanged: batch.sightings.length - saved };
}

/** An id may come again, in this batch or a later one, but only for the same pupil and kind. */
async function dropStored(tx: Tx, schoolId: string, { sightings }: Batch): Promise<Given[]> {
  const stored = await tx.em.find(Sighting, { schoolId, id: sightings.map(({ id }) => id) });
  const known = new Map<string, Pick<Sighting, 'studentId' | 'kind'>>(
    stored.map((each) => [each.id, each]),
  );
  return sightings.flatMap((each, index) => {
    const field = `sightings.${index}`;
    const earlier = known.get(each.id);
    known.set(each.id, each);
    if (!earlier) return { ...each, field };
    if (earlier.studentId === each.studentId && earlier.kind === each.kind) return [];
    throw fieldProblem('duplicate', `${field}.id`, t('is the id of another sighting'));
  });
}
