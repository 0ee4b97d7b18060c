import { afterMarks } from '#domain/safety/issue';
import { explainsMarks, isBeingAwaited } from '#domain/safety/search';
import type { Tx } from '#platform/sql';
import { type PupilWhereabouts, readOneWhereabouts } from '../sightings/read-whereabouts.js';
import { reopenSearch, type Speaker } from './answer-search.js';
import { applyTransition } from './apply-transition.js';
import { stateOf } from './issue-case.js';
import { lockIssues } from './lock-issue.js';

/**
 * Opens again what only a sighting that has just been voided kept settled. The sightings that are
 * left may raise nothing by themselves, as when the marks began the issue.
 */
export async function reopenAfterVoid(
  tx: Tx,
  { id, studentId, date }: { id: string; studentId: string; date: string },
  before: PupilWhereabouts,
  speaker: Speaker,
): Promise<void> {
  const after = await readOneWhereabouts(tx, studentId, date);
  const { sightings, marks: marked, expectedAt } = after.record;
  const voided = sightings.filter(({ isVoided }) => isVoided).map((each) => each.id);
  const settled = await tx.query(
    'select id from issue where student_id = $1 and accounted_for and (date = $2 or ended_by = any($3))',
    [studentId, date, voided],
  );
  const issueIds = settled.map((each) => each.id);
  const statement = { type: 'replied', answer: 'not-here', by: speaker.by } as const;

  for (const issueCase of await lockIssues(tx, issueIds)) {
    const { issue, closed, dayEndsAt } = issueCase;
    if (!issue.accountedFor) continue;
    const isEndVoided = voided.includes(issue.endedBy ?? '');
    const wasAnswer = issue.endedBy === id || before.answer?.id === id;
    if (issue.kind === 'missing' && isEndVoided && wasAnswer && !after.answer) {
      await reopenSearch(tx, issueCase, speaker, statement);
      continue;
    }
    const { marks } = stateOf(issue);
    const isExplained = (where: PupilWhereabouts): boolean =>
      explainsMarks(where, where.record, marks) || isBeingAwaited(where);
    if (tx.now >= dayEndsAt || !isExplained(before) || isExplained(after)) continue;
    // Marks that people have settled as they stand did not rest on the sighting.
    const isMarkedSince = [marked.at(-1)?.at, expectedAt].some(
      (at) => Number(at) > Number(issue.clearedAt),
    );
    const transition = afterMarks(null, marks, { backdated: false, closed });
    if (transition && (isEndVoided || isMarkedSince))
      await applyTransition(tx, issueCase, transition, statement);
  }
}
