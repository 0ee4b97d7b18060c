import { dayIn, wallClock } from '#domain/days';
import type { SightingWords } from '#domain/sightings';
import type { School } from '#platform/entities/schools';
import type { Tx } from '#platform/sql';
import { isTooEarly } from '#domain/safety/roll';
import { isLateTap } from '#domain/safety/sighted';
import { contactsOf, staffFor } from '../../messages/delivery/recipients.js';
import { sendNotice } from '../../messages/delivery/send-notice.js';
import { tellOnce } from '../../messages/delivery/tell-once.js';
import type { DaySighting, PupilWhereabouts } from './read-whereabouts.js';
import type { NewSighting } from './store-sightings.js';

export function wordsOf(sighting: DaySighting): Required<SightingWords> {
  const { kind, source, by, place, rollCall, handedTo, toName, bus, direction, trip } = sighting;
  return { kind, source, by, place, rollCall, handedTo, toName, bus, direction, trip };
}

/** The messages that one day's new sightings call for, other than an issue's own. */
export async function tellOfSightings(
  tx: Tx,
  school: School,
  pupils: Map<string, PupilWhereabouts>,
  fresh: (NewSighting & { classId: string })[],
): Promise<void> {
  const rows = await tx.query(
    `select student.id, student.name, (select end_time from class_shift where class_id = given.class_id),
       exists (
         select from reachable_contact r
         where r.student_id = student.id and r.choices @> '{"handovers": true}') as is_followed
     from unnest($1::uuid[], $2::uuid[]) as given(student_id, class_id)
     join student on student.id = given.student_id`,
    [fresh.map(({ studentId }) => studentId), fresh.map(({ classId }) => classId)],
  );
  const facts = new Map(rows.map((row) => [row.id, row]));
  const sending = { schoolId: school.id, approved: Boolean(school.approvedAt) };

  for (const { id, voids, studentId, classId, date } of fresh) {
    const where = pupils.get(studentId);
    const pupil = facts.get(studentId);
    const sighting = where?.record.sightings.find((each) => each.id === (voids ?? id));
    if (!where || !pupil || !sighting) continue;
    const { time } = wallClock(sighting.observedAt, school.timeZone);
    const notice = { school: school.name, pupil: pupil.name, studentId, date, time };
    const about = { ...notice, sighting: wordsOf(sighting) };
    const isToday = date === dayIn(tx.now, school.timeZone);

    if (!voids && isTooLate(where, sighting)) {
      const office = await staffFor(tx, ['office'], {
        schoolId: school.id,
        classId,
        date,
        studentIds: [studentId],
      });
      const isAnswered = where.answered.some((alarm) => alarm.sighting === sighting);
      await sendNotice(tx, sending, office, () => ({
        type: 'late-sighting',
        ...about,
        isAnswered,
      }));
    }
    if (sighting.handedTo === 'barred' || sighting.source === 'drill') continue;
    const isEarly = sighting.tripId
      ? isEarlyOnTrip(where, sighting, date, pupil.endTime, school.timeZone)
      : isEarlyRelease(sighting, time, pupil.endTime);
    if (!isEarly && !(pupil.isFollowed && isToday && isHandover(where, sighting))) continue;
    // Only those who were told of a sighting hear that it was wrong.
    const isFirst = await tellOnce(tx, [sighting], () => ({ studentId, date, what: sighting.id }));
    if (voids && isFirst.length > 0) continue;

    const guardians = (await contactsOf(tx, studentId, ['guardian'])).filter(
      ({ choices }) => isEarly || choices?.handovers,
    );
    const type = voids ? 'handover-voided' : isEarly ? 'early-release' : 'handover';
    await sendNotice(tx, sending, guardians, () => ({ type, ...about, schoolPhone: school.phone }));
  }
}

/** The bus home ends a child's day. So does a home-time roll, unless it is taken before it is due. */
function isEarlyRelease(sighting: DaySighting, time: string, endTime: string | null): boolean {
  const { kind, isHomeTime, rollTime } = sighting;
  if (sighting.direction === 'home') return false;
  if (kind !== 'released' || time >= (endTime ?? '24:00')) return false;
  return !isHomeTime || isTooEarly(time, rollTime ?? time);
}

/** A release along the way is always news. One on return is, only before the end of a school day. */
function isEarlyOnTrip(
  { markedInAt }: PupilWhereabouts,
  { kind, source, observedAt }: DaySighting,
  date: string,
  endTime: string | null,
  timeZone: string,
): boolean {
  if (kind !== 'released' || source === 'trip') return kind === 'released';
  const { day, time } = wallClock(observedAt, timeZone);
  return markedInAt !== null && day === date && time < (endTime ?? '');
}

/** Evidence of a missing child that starts no search: she has been answered for since, or heard of on a later day. */
function isTooLate(where: PupilWhereabouts, sighting: DaySighting): boolean {
  const alarms = where.search ? where.answered : [...where.answered, ...where.alarms];
  return alarms.some((alarm) => alarm.sighting === sighting && alarm.ground !== 'absent');
}

/** A sighting with which the child came into somebody else's care, or left it. */
function isHandover({ state, since }: PupilWhereabouts, sighting: DaySighting): boolean {
  if (sighting.isVoided) return sighting.kind !== 'not-seen';
  if (isLateTap(sighting)) return false;
  return state !== 'missing' && since?.getTime() === sighting.observedAt.getTime();
}
