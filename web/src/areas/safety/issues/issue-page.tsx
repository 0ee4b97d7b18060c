import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { t } from '#domain/language';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { useIssue } from './queries';
import { SchoolIssueCard } from './school-issue-card';

/** Reads nothing but the issue, which is all that its reporter may be allowed. */
export default function IssuePage(): ReactElement {
  const { issueId = '' } = useParams();
  return (
    <Page title={t('Issue')}>
      <h2 className="sr-only">{t('What happened')}</h2>
      <Loaded query={useIssue(issueId)} failure={t('Failed to load attendance issues')} rows={5}>
        {(issue) => <SchoolIssueCard key={issue.id} issue={issue} school={issue.school} unfolded />}
      </Loaded>
    </Page>
  );
}
