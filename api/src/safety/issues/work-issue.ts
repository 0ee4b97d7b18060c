import type { IssueView } from '#contracts/safety/issues';
import type { Parsed } from '#contracts/routes';
import type { IssueHappening } from '#domain/safety/issue-text';
import { wasSeenAtSchool } from '#domain/marks';
import { announce } from '#platform/outbox/enqueue';
import type { Tx } from '#platform/sql';
import { recipientsOf } from '#core/safety/ladder/audiences';
import { recordEvent } from '#core/safety/issues/issue-case';
import { lockIssues } from '#core/safety/issues/lock-issue';
import { lockClasses } from '#core/school/roster/lock-classes';
import { NOBODY } from '#core/messages/delivery/recipients';
import { routesTo, sendNotice } from '#core/messages/delivery/send-notice';
import type { Caller } from '../../http/caller.js';
import { markPupil } from '../../attendance/marks/mark-pupil.js';
import { findApprovedSchool } from '../../school/settings/find-school.js';
import { lockOwnIssue } from './answer-issue.js';
import { findIssue } from './issues.queries.js';

export async function addToTimeline(
  tx: Tx,
  caller: Caller,
  id: string,
  happening: IssueHappening,
): Promise<IssueView> {
  const { issue } = await lockOwnIssue(tx, caller, id);
  await recordEvent(tx, issue, happening);
  announce(tx, issue.schoolId, { issueIds: [id] });
  return findIssue(tx, caller, id);
}

/** Anyone may take an issue over, but only its owner lets it go. */
export async function setOwner(
  tx: Tx,
  caller: Caller,
  id: string,
  on: boolean,
): Promise<IssueView> {
  const { issue } = await lockOwnIssue(tx, caller, id);
  if ((issue.ownerId === caller.accountId) === on || issue.accountedFor)
    return findIssue(tx, caller, id);
  issue.ownerId = on ? caller.accountId : null;
  await tx.em.flush();
  return addToTimeline(tx, caller, id, { type: 'owned', by: caller.name, on });
}

/** A person wrote it and chose to send it, so a hold does not stop it. It ends no issue. Gives who was not reached. */
export async function sendWord(
  tx: Tx,
  caller: Caller,
  { issueIds, text }: Parsed<'POST /issue-notices', 'body'>,
): Promise<string[]> {
  const notReached = [];
  const ownIds = (await lockAll(tx, caller, issueIds)).map(({ id }) => id);
  for (const issueCase of await lockIssues(tx, ownIds)) {
    const { issue, about, approved } = issueCase;
    const { id, schoolId, date } = issue;
    if (!approved) await findApprovedSchool(tx, schoolId);
    await recordEvent(tx, issue, { type: 'notice', by: caller.name, text });
    const guardians = await recipientsOf(issueCase, ['guardians']);
    const notice = { type: 'word', ...about, date, side: 'parent', text } as const;
    if (guardians.every((each) => routesTo(tx, each, notice).length === 0))
      notReached.push(about.pupil);
    await sendNotice(
      tx,
      { schoolId, approved, issue },
      guardians.length > 0 ? guardians : [NOBODY],
      () => notice,
    );
    announce(tx, schoolId, { issueIds: [id] });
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
    await markPupil(tx, caller, studentId, date, { status, reason });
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
