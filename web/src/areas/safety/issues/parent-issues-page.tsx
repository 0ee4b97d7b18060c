import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/safety/issues';
import { t } from '#domain/language';
import { EmptyState } from '../../../components/empty-state';
import { Loaded } from '../../../components/loaded';
import { Page } from '../../../components/page';
import { useChildren } from '../../school/families/queries';
import { WaitingScreen } from '../../school/families/waiting-screen';
import { ParentIssueCard } from './parent-issue-card';
import { PastIssues } from './past-issues';
import { useOpenIssues } from './queries';
import { KeepInPlace, useKeptInPlace } from './use-kept-in-place';

const card = (issue: IssueView): ReactElement => <ParentIssueCard key={issue.id} issue={issue} />;

/** Every child's issues together, so that none hides behind the child switcher. */
export default function ParentIssuesPage(): ReactElement {
  const open = useOpenIssues();
  const { issues, keep } = useKeptInPlace(open.data ?? []);
  const children = useChildren().data;
  if (children?.every(({ id }) => id === null) && !open.data?.length) {
    return (
      <Page title={t('Issues')}>
        <WaitingScreen child={children[0]} />
      </Page>
    );
  }
  return (
    <Page title={t('Issues')}>
      <Loaded query={open} failure={t('Failed to load attendance issues')}>
        {() =>
          issues.length > 0 ? (
            <section className="flex flex-col gap-4">
              <h2 className="sr-only">{t('Open issues')}</h2>
              <KeepInPlace value={keep}>{issues.map(card)}</KeepInPlace>
            </section>
          ) : (
            <EmptyState icon={ShieldCheck} tone="good" title={t('No open issues')}>
              {t(
                "If the school's register ever differs from what you told us, you will see it here at once.",
              )}
            </EmptyState>
          )
        }
      </Loaded>
      <PastIssues card={card} />
    </Page>
  );
}
