import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#domain/language';
import { isMissing } from '#domain/safety/issue';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { useOpenIssues } from './queries';
import { SchoolIssueCard } from './school-issue-card';
import { KeepInPlace, useKeptInPlace } from './use-kept-in-place';

/** What a guard has in place of Monitoring. */
export default function SearchesPage(): ReactElement {
  const open = useOpenIssues();
  const { issues, keep } = useKeptInPlace(open.data?.filter(isMissing) ?? []);
  return (
    <Page title={t('Missing children')}>
      <h2 className="sr-only">{t('Needs your answer')}</h2>
      <Loaded query={open} failure={t('Failed to load attendance issues')}>
        {() =>
          issues.length > 0 ? (
            <KeepInPlace value={keep}>
              {issues.map((issue) => (
                <SchoolIssueCard key={issue.id} issue={issue} school={undefined} />
              ))}
            </KeepInPlace>
          ) : (
            <EmptyState icon={ShieldCheck} tone="good" title={t('No search of yours is open')}>
              {t('A child whom you report missing stays here until somebody has answered.')}
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
