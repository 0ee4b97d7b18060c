import { randomUUID } from 'node:crypto';
import { isStillLive } from '#domain/safety/answering-time';
import { isMissing } from '#domain/safety/issue';
import { afterAnswer, afterEvidence } from '#domain/safety/search';
import { NO_VOICES, type Voice, withAlarm } from '#domain/safety/voices';
import type { Statement } from '#domain/statements';
import { wallClock } from '#domain/days';
import { School } from '#platform/entities/schools';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { timeAfter } from '#domain/safety/whereabouts';
import { TAKEN_BACK } from '#domain/safety/void-reasons';
import { readOneWhereabouts, readWhereabouts } from '../sightings/read-whereabouts.js';
import { type NewSighting, storeSightings } from '../sightings/store-sightings.js';
import { tellOfSightings } from '../sightings/tell-of-sightings.js';
import { applyTransition } from './apply-transition.js';
import { type IssueCase, searchOf, stateOf } from './issue-case.js';

// Replies to an issue that sightings raised or ended. Each is stored as a sighting, and changes no mark.

export interface Speaker {
  by: string;
  /** The member of staff who took down a guardian's words on the phone. */
  recordedBy?: string;
  /** Whose mark a reply becomes. Null for a guardian with no account, or one on the phone. */
  accountId: string | null;
  /** Null for staff who speak for the school. */
  voice: Voice | null;
}

/** Staff say that the child is here, or a guardian that she is with them, which is a release. */
export async function endSearch(
  tx: Tx,
  issueCase: IssueCase,
  speaker: Speaker,
  statement: Statement,
): Promise<void> {
  const { issue, classId } = issueCase;
  const { voice } = speaker;
  const isFamilyUntold = issue.toldFamilyThrough < 0;
  const sighting = await addSighting(
    tx,
    issueCase,
    speaker,
    voice
      ? {
          ...{ kind: 'released', source: 'guardian', handedTo: 'permitted' },
          ...{ toId: voice.contactId, toName: voice.name },
        }
      : { kind: 'seen', ...(await whereFound(tx, issueCase, speaker)) },
  );
  Object.assign(issue, NO_VOICES);
  const transition = afterAnswer(stateOf(issue), voice ? 'parent' : 'school', isFamilyUntold);
  await applyTransition(tx, issueCase, { ...transition, endedBy: sighting.id }, statement);
  // During a hold no all-clear tells the other guardians that the child has left.
  if (!voice || !isFamilyUntold) return;
  await tx.em.flush();
  const school = await tx.em.findOneOrFail(School, issue.schoolId);
  const pupils = await readWhereabouts(tx, [issue.studentId], issue.date);
  await tellOfSightings(tx, school, pupils, [{ ...sighting, classId }]);
}

/**
 * A child who is found on a trip stays on it, or nobody would count her back. Only her class's
 * teacher, if somebody else leads the trip, is taken to have found her at school.
 */
async function whereFound(
  tx: Tx,
  { issue, classId }: IssueCase,
  { accountId }: Speaker,
): Promise<Pick<NewSighting, 'source' | 'tripId'>> {
  const { tripId } = await readOneWhereabouts(tx, issue.studentId, issue.date);
  if (!tripId) return { source: 'staff' };
  const inClass = await tx.query(
    `select from class_teacher, trip where trip.id = $1 and leader_id is distinct from account_id
       and (class_id, account_id) = ($2, $3) and coalesce(only_on, date) = date`,
    [tripId, classId, accountId],
  );
  return inClass.length > 0 ? { source: 'staff' } : { source: 'trip', tripId };
}

/** Somebody takes back or doubts the answer that ended the search. Gives false if that day is over. */
export async function reopenSearch(
  tx: Tx,
  issueCase: IssueCase,
  speaker: Speaker,
  statement: Statement,
): Promise<boolean> {
  const { issue, timeZone } = issueCase;
  if (isMissing(issue) || !isStillLive(issue, tx.now, timeZone)) return false;
  if (issue.endedBy) {
    const voiding = { kind: 'void', voids: issue.endedBy, reason: TAKEN_BACK } as const;
    await addSighting(tx, issueCase, speaker, { ...voiding, source: 'staff' });
  }
  // The evidence of the round that was ended stays answered. This round has its own.
  issue.answeredAt = issue.clearedAt;
  await tx.em.flush();
  await addSighting(tx, issueCase, speaker, { kind: 'not-seen', source: 'report' });
  const { time } = wallClock(tx.now, timeZone);
  const unknown = { rollCall: null, place: null, lastSeen: null, to: null };
  issue.evidence = { cause: 'reported', by: speaker.by, time, ...unknown };
  Object.assign(issue, speaker.voice ? withAlarm(NO_VOICES, speaker.voice) : NO_VOICES);
  const transition = afterEvidence(searchOf(issue), ['reported']);
  if (transition) await applyTransition(tx, issueCase, transition, statement);
  return true;
}

async function addSighting(
  tx: Tx,
  { issue, classId }: IssueCase,
  { by, recordedBy, accountId }: Speaker,
  facts: Pick<NewSighting, 'kind' | 'source'> & Partial<NewSighting>,
): Promise<NewSighting> {
  const { schoolId, studentId, date } = issue;
  const { record } = await readOneWhereabouts(tx, studentId, date);
  const observedAt = timeAfter(record, tx.now);
  const maker = { madeBy: accountId, makerName: recordedBy ?? by };
  const sighting = {
    id: randomUUID(),
    studentId,
    date,
    byName: true,
    observedAt,
    ...maker,
    ...facts,
  };
  await storeSightings(tx, schoolId, [sighting]);
  announce(tx, schoolId, { stale: [{ key: 'day', classId, studentId }] });
  return sighting;
}
