import { isMissing } from '#domain/safety/issue';
import { Issue } from '#platform/entities/issues';
import type { Tx } from '#platform/sql';
import { lockClasses } from '../../school/roster/lock-classes.js';
import { casesOf, type IssueCase } from './issue-case.js';
import { reconcile } from './compare-marks.js';

/** Takes the classes' locks and compares first, so the issues returned agree with the saved marks. */
export async function lockIssues(tx: Tx, issueIds: string[]): Promise<IssueCase[]> {
  const places = await tx.query(
    `select e.class_id, i.date, i.student_id, i.kind_since as changed_at
     from issue i join enrolment e on e.id = i.enrolment_id where i.id = any($1)`,
    [issueIds],
  );
  if (places.length === 0) return [];
  const classIds = places.map(({ classId }) => classId);
  await lockClasses(tx, classIds);
  await reconcile(tx, places);
  return casesOf(tx, issueIds);
}

export async function lockIssue(tx: Tx, issueId: string): Promise<IssueCase | null> {
  const [issueCase] = await lockIssues(tx, [issueId]);
  return issueCase ?? null;
}

/** The pupil's issue, if they are missing that day. It finds one that the worker has yet to raise. */
export async function lockSearch(
  tx: Tx,
  { studentId, classId }: { studentId: string; classId: string },
  date: string,
): Promise<Issue | null> {
  await lockClasses(tx, [classId]);
  await reconcile(tx, [{ classId, date, studentId, changedAt: tx.now }]);
  const issue = await tx.em.findOne(Issue, { studentId, date });
  return issue && isMissing(issue) ? issue : null;
}
