import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { useStudent } from '../../school/settings/queries';
import { IssueCard } from './issue-card';

/** A parent's children may be in different schools, so each card finds its own. */
export function ParentIssueCard({ issue }: { issue: IssueView }): ReactElement {
  return (
    <IssueCard issue={issue} side="parent" school={useStudent(issue.studentId).data?.school} />
  );
}
