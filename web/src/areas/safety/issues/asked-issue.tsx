import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { t } from '#domain/language';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { ParentIssueCard } from './parent-issue-card';
import { useIssue } from './queries';
import { useAskedIssue } from './use-asked-issue';

/** A parent's Issues, under the issue that a notification has led to. */
export default function ParentsAskedIssue(): ReactElement {
  const [id, close] = useAskedIssue((open) => open[0]);
  return (
    <>
      <Outlet />
      {id && <Sheet id={id} onClose={close} />}
    </>
  );
}

function Sheet({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  return (
    <Dialog title={t('Issue')} description={t('What has happened so far')} onClose={onClose}>
      <Loaded query={useIssue(id)} failure={t('Failed to load attendance issues')}>
        {(issue) => <ParentIssueCard issue={issue} />}
      </Loaded>
    </Dialog>
  );
}
