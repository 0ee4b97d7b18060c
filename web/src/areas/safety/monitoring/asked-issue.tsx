import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { useAskedIssue } from '../issues/use-asked-issue';
import { useSchool } from '../../school/settings/queries';
import { IssueDialog } from './issue-dialog';
import { triage } from './triage';

/** Monitoring, under the issue that a notification has led to. */
export default function SchoolsAskedIssue(): ReactElement {
  const [id, close] = useAskedIssue((open) => triage(open).missing[0]);
  const school = useSchool().data;
  return (
    <>
      <Outlet />
      {id && <IssueDialog key={id} id={id} school={school} onClose={close} />}
    </>
  );
}
