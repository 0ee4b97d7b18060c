import type { IssueView } from '#contracts/safety/issues';
import type { Parsed } from '#contracts/routes';
import { wasSeenAtSchool } from '#domain/marks';
import type { Tx } from '#platform/sql';
import { recipientsOf } from '#core/safety/ladder/audiences';
import { addToTimeline } from '#core/safety/issues/issue-case';
import { lockIssues } from '#core/safety/issues/lock-issue';
import { lockClasses } from '#core/school/roster/lock-classes';
import { NOBODY } from '#core/messages/delivery/recipients';
import { routesTo, withOptIns } from '#core/messages/delivery/routes';
import { sendNotice } from '#core/messages/delivery/send-notice';
import type { Caller } from '../../http/caller.js';
import { correctPupil } from '../../attendance/marks/mark-pupil.js';
import { findPupil } from '../../school/access/find-pupil.js';
import { findApprovedSchool } from '../../school/settings/find-school.js';
import { findIssue } from './issues.queries.js';

/**
 * Sends the school's own words to each family, and gives the pupils whose family cannot be reached.
 * A person chose to send it, so a hold does not stop it. It ends no issue.
 */
export async function sendWord(
  tx: Tx,
  caller: Caller,
  { issueIds, text }: Parsed<'POST /issue-notices', 'body'>,
): Promise<string[]> {
  const notReached = [];
  const ownIds = (await lockAll(tx, caller, issueIds)).map(({ id }) => id);
  for (const issueCase of await lockIssues(tx, ownIds)) {
    const { issue, about, approved } = issueCase;
    const { schoolId, date } = issue;
    if (!approved) await findApprovedSchool(tx, schoolId);
    await addToTimeline(tx, issue, { type: 'notice', by: caller.name, text });
    const guardians = await withOptIns(tx, await recipientsOf(issueCase, ['guardians']));
    const notice = { type: 'word', ...about, date, side: 'parent', text } as const;
    if (guardians.every((each) => routesTo(tx, each, notice).length === 0))
      notReached.push(about.pupil);
    await sendNotice(
      tx,
      { schoolId, approved, issue },
      guardians.length > 0 ? guardians : [NOBODY],
      () => notice,
    );
  }
  return notReached;
}

export async function markArrived(
  tx: Tx,
  caller: Caller,
  { issueIds, status, reason }: Parsed<'POST /issue-arrivals', 'body'>,
): Promise<void> {
  const absent = (await lockAll(tx, caller, issueIds)).filter(
    ({ schoolStatus }) => !wasSeenAtSchool(schoolStatus),
  );
  for (const { studentId, date } of absent)
    await correctPupil(tx, caller, await findPupil(tx, caller, studentId), date, {
      status,
      reason,
    });
}

/** All the class locks at once, and the pupils in the order that a register takes them. */
async function lockAll(tx: Tx, caller: Caller, ids: string[]): Promise<IssueView[]> {
  const issues = [];
  for (const id of new Set(ids)) issues.push(await findIssue(tx, caller, id));
  const classIds = [...new Set(issues.map(({ classId }) => classId))];
  // It may have to wait for the worker at one class after another.
  if (classIds.length > 1) await tx.allowSlowStatements();
  await lockClasses(tx, classIds);
  return issues.sort((a, b) => (a.studentId < b.studentId ? -1 : 1));
}
