import { isMissing } from '#domain/safety/issue';
import { answersIssue, afterAnswer } from '#domain/safety/search';
import type { Sql, Tx } from '#platform/sql';
import type { DaySighting, PupilWhereabouts } from '../sightings/read-whereabouts.js';
import { wordsOf } from '../sightings/tell-of-sightings.js';
import { applyTransition } from './apply-transition.js';
import { casesOf, searchOf, stateOf } from './issue-case.js';

export function findOpenIssues(
  sql: Sql,
  studentIds: string[],
): Promise<{ id: string; studentId: string; classId: string; date: string; kind: string }[]> {
  return sql.query(
    `select i.id, i.student_id, e.class_id, i.date, i.kind
     from issue i join enrolment e on e.id = i.enrolment_id
     where i.student_id = any($1) and not i.accounted_for order by i.date`,
    [studentIds],
  );
}

/**
 * Ends the issues that a sighting which has just arrived answers, and any search from an earlier
 * day. An answer that was there before ends nothing. The caller holds the classes' locks.
 */
export async function endAnsweredIssues(
  tx: Tx,
  pupils: Map<string, PupilWhereabouts>,
  date: string,
  freshIds: Set<string>,
): Promise<void> {
  const ifFresh = (sighting: DaySighting | null): DaySighting | null =>
    sighting && freshIds.has(sighting.id) ? sighting : null;
  const answered = [...pupils].filter(
    ([, { answer, release }]) => ifFresh(answer) ?? ifFresh(release),
  );
  if (answered.length === 0) return;
  const open = await findOpenIssues(
    tx,
    answered.map(([studentId]) => studentId),
  );
  const issueIds = open
    .filter((each) => each.date === date || (each.date < date && each.kind === 'missing'))
    .map(({ id }) => id);
  if (issueIds.length === 0) return;

  for (const issueCase of await casesOf(tx, issueIds)) {
    const { issue } = issueCase;
    const where = pupils.get(issue.studentId);
    if (!where) continue;
    // A batch may explain a half-day, but it ends no search.
    const sighting = ifFresh(where.answer) ?? (isMissing(issue) ? null : ifFresh(where.release));
    if (!sighting) continue;
    if (issue.date === date && !answersIssue(where, where.record, searchOf(issue))) continue;
    const answered = afterAnswer(stateOf(issue), 'school', issue.toldFamilyThrough < 0);
    const transition = { ...answered, endedBy: sighting.id };
    await applyTransition(tx, issueCase, transition, { type: 'sighted', ...wordsOf(sighting) });
  }
  await tx.em.flush();
}
