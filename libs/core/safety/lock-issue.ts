import { Issue } from '#platform/entities/issues';
import type { Tx } from '#platform/sql';
import { lockClasses } from '../attendance/lock-classes.js';
import { caseOf, type IssueCase } from './issue-case.js';
import { reconcile } from './reconcile.js';

/** Takes the class's lock and compares first, so the issue returned agrees with the saved marks. */
export async function lockIssue(tx: Tx, issueId: string): Promise<IssueCase | null> {
  const [place] = await tx.query<{ classId: string; date: string; studentId: string }>(
    `select e.class_id, i.date, i.student_id
     from issue i join enrolment e on e.id = i.enrolment_id where i.id = $1`,
    [issueId],
  );
  if (!place) return null;
  await lockClasses(tx, [place.classId]);
  await reconcile(tx, [{ ...place, changedAt: tx.now }]);
  const issue = await tx.em.findOne(Issue, issueId);
  return issue && caseOf(tx, issue);
}
