import { isShorterName, nameKey } from '#domain/names';
import type { Tx } from '#platform/sql';
import { literal } from '#platform/upkeep';
import { dashNameInWarnings } from '#core/attendance/early-warning/upkeep';
import { dashNameInDeclineReasons, dashNameInLeaveReasons } from '#core/attendance/leave/upkeep';
import { dashNameInMarks } from '#core/attendance/marks/upkeep';
import { dashNameInMessages } from '#core/messages/delivery/erase-messages';
import { dashNameInEvidence, dashNameInIssueEvents } from '#core/safety/issues/upkeep';
import { dashNameInSightings } from '#core/safety/sightings/upkeep';
import { dashNameInSignedDays } from '#core/safety/closing/upkeep';
import { dashNameInPasses } from '#core/safety/gate/upkeep';
import { dashNameInMusters } from '#core/safety/muster/upkeep';
import { dashNameInStops } from '#core/school/buses/upkeep';
import { dashNameInTrips } from '#core/safety/trips/upkeep';
import { dashNameInSafetyNotes } from '#core/school/custody/upkeep';
import { dashNameInCirculars } from '#core/school/circulars/upkeep';

/** Spelled out, since whether PostgreSQL takes a vowel sign for a letter depends on its locale. */
const IN_WORD = String.raw`[^\s,.:;!?'"‘’“”()/&।—-]`;

/**
 * Puts a dash for the pupil's full name wherever people type freely, and in the messages that repeat
 * it. Call it once the pupil's row has gone. A name of one word, or one that could mean somebody
 * else, is left.
 */
export async function eraseTypedName(tx: Tx, schoolId: string, name: string): Promise<void> {
  const words = name.split(/\s+/);
  if (words.length < 2 || (await hasNamesake(tx, schoolId, name))) return;
  const pattern = `(?<!${IN_WORD})${words.map(literal).join('\\s+')}(?!${IN_WORD})`;
  await dashNameInLeaveReasons(tx, schoolId, pattern);
  await dashNameInDeclineReasons(tx, schoolId, pattern);
  await dashNameInMarks(tx, schoolId, pattern);
  await dashNameInWarnings(tx, schoolId, pattern);
  await dashNameInIssueEvents(tx, schoolId, pattern, ['text']);
  await dashNameInIssueEvents(tx, schoolId, pattern, ['reason']);
  await dashNameInEvidence(tx, schoolId, pattern, ['place']);
  await dashNameInSightings(tx, schoolId, pattern);
  await dashNameInSignedDays(tx, schoolId, pattern);
  await dashNameInPasses(tx, schoolId, pattern);
  await dashNameInMusters(tx, schoolId, pattern);
  await dashNameInTrips(tx, schoolId, pattern);
  await dashNameInSafetyNotes(tx, schoolId, pattern);
  await dashNameInStops(tx, schoolId, pattern);
  await dashNameInCirculars(tx, schoolId, pattern);
  await dashNameInMessages(tx, schoolId, pattern);
}

async function hasNamesake(tx: Tx, schoolId: string, name: string): Promise<boolean> {
  const others = await tx.query(
    `select name from student where school_id = $1
     union select name from contact where school_id = $1 and name is not null
     union select name from account where id in (
       select account_id from staff where school_id = $1
       union select account_id from guardian_link where school_id = $1 and status = 'active')`,
    [schoolId],
  );
  const key = nameKey(name);
  return others.some((other) => nameKey(other.name) === key || isShorterName(name, other.name));
}
