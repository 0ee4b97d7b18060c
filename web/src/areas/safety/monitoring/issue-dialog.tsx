import type { ReactElement } from 'react';
import type { SchoolView } from '#contracts/school/settings';
import { t } from '#domain/language';
import { Dialog } from '../../../components/dialog';
import { Loaded } from '../../../components/loaded';
import { SchoolIssueCard } from '../issues/school-issue-card';
import { useIssue } from '../issues/queries';

interface Props {
  id: string;
  school: SchoolView | undefined;
  onClose: () => void;
}

export function IssueDialog({ id, school, onClose }: Props): ReactElement {
  return (
    <Dialog
      title={t('Issue')}
      description={t('Whom to ring, and what has happened so far')}
      onClose={onClose}
    >
      <Loaded query={useIssue(id)} failure={t('Failed to load attendance issues')}>
        {(issue) => <SchoolIssueCard issue={issue} school={school} unfolded />}
      </Loaded>
    </Dialog>
  );
}
