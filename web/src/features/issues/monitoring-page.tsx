import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueView } from '#contracts/issues';
import { isMissing } from '#domain/issue';
import { ButtonLink } from '../../components/button';
import { EmptyState } from '../../components/empty-state';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { counted } from '../../lib/words';
import { useSchool } from '../school/queries';
import { IssueCard } from './issue-card';
import { PastIssues } from './past-issues';
import { useOpenIssues } from './queries';

function summaryOf(issues: IssueView[]): string {
  const missing = issues.filter(isMissing).length;
  const settled = issues.filter(({ accountedFor }) => accountedFor).length;
  const others = issues.length - missing - settled;
  const parts = [
    missing > 0
      ? `${counted(missing, 'child', 'children')} missing`
      : 'No child is reported missing',
    others > 0 && `${others} to follow up`,
    settled > 0 && `${settled} awaiting confirmation`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function MonitoringPage(): ReactElement {
  const open = useOpenIssues();
  const school = useSchool().data;
  const card = (issue: IssueView): ReactElement => (
    <IssueCard key={issue.id} issue={issue} side="school" school={school} />
  );
  return (
    <Page title="Monitoring" lead={open.data && summaryOf(open.data)}>
      <Loaded query={open} failure="Failed to load attendance issues">
        {(issues) =>
          issues.length > 0 ? (
            <section className="flex flex-col gap-4">
              <h2 className="sr-only">Open issues</h2>
              {[...issues]
                .sort((a, b) => Number(a.accountedFor) - Number(b.accountedFor))
                .map(card)}
            </section>
          ) : (
            <EmptyState
              icon={ShieldCheck}
              tone="good"
              title="No open issues"
              action={
                <ButtonLink variant="secondary" to="/school-dashboard/overview">
                  See today's registers
                </ButtonLink>
              }
            >
              When a register and a family's word differ, the pupil appears here at once, with the
              number to call.
            </EmptyState>
          )
        }
      </Loaded>
      <PastIssues card={card} />
    </Page>
  );
}
