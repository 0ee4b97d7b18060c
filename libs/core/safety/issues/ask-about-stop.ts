import { wallClock } from '#domain/days';
import { STOP_MINUTES } from '#domain/stop-question';
import { NO_VOICES } from '#domain/safety/voices';
import { enqueue } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { climbLadder } from '../ladder/ladder.js';
import type { DaySighting } from '../sightings/read-whereabouts.js';
import { wordsOf } from '../sightings/tell-of-sightings.js';
import { applyTransition } from './apply-transition.js';
import type { IssueCase } from './issue-case.js';

/** Opens a settled issue as the question to a family whose child was not at her stop, and sends it at once. */
export async function askAboutStop(
  tx: Tx,
  issueCase: IssueCase,
  sighting: DaySighting,
  parentStatus: 'present' | 'half-day',
): Promise<void> {
  const { issue, timeZone } = issueCase;
  const { by, bus, observedAt } = sighting;
  const { time } = wallClock(observedAt, timeZone);
  const unknown = { rollCall: null, place: null, lastSeen: null, to: null };
  issue.evidence = { cause: 'bus', ground: 'stop', by, time, bus, ...unknown };
  Object.assign(issue, NO_VOICES, { heldUntil: null, reporterIds: [] });
  const state = {
    ...({ kind: 'unexplained', marks: { parent: parentStatus, school: null } } as const),
    ...{ parentResolved: false, schoolResolved: false, accountedFor: false },
  };
  const statement = { type: 'sighted', ...wordsOf(sighting) } as const;
  await applyTransition(tx, issueCase, { state, effect: 'raised', causes: ['bus'] }, statement);
  await climbLadder(tx, issueCase, true);
  const dueAt = new Date(+issue.kindSince + STOP_MINUTES * 60_000);
  enqueue(tx, issue.schoolId, 'check-stop', { issueId: issue.id }, dueAt);
}
