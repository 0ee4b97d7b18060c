import { ArrowLeft, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueKind } from '#domain/comparison';
import { ButtonLink } from '../../components/button';
import { Loaded } from '../../components/loaded';
import { Notice } from '../../components/notice';
import { Page, Section } from '../../components/page';
import { issuesPathOf } from '../../lib/paths';
import { useSession } from '../../lib/session';
import { useSchool } from '../school/queries';
import { LadderCard } from './ladder-card';

const BY_URGENCY: IssueKind[] = ['missing', 'unexplained', 'mismatch'];

export function LadderPage(): ReactElement {
  const isHead = useSession().user?.role === 'head';
  return (
    <Page
      title="Alert ladder"
      lead="Who is told, and how long after an issue is raised, until the child is accounted for"
      aside={
        <ButtonLink variant="secondary" icon={ArrowLeft} to={issuesPathOf('school')}>
          Back to Monitoring
        </ButtonLink>
      }
    >
      {!isHead && (
        <Notice tone="neutral" icon={Lock}>
          Only the head can change these steps.
        </Notice>
      )}
      <Loaded query={useSchool()} failure="Failed to load the school">
        {({ ladder }) =>
          BY_URGENCY.map((kind) => (
            <LadderCard key={kind} kind={kind} steps={ladder[kind]} editable={isHead} />
          ))
        }
      </Loaded>
      <Section title="Whatever the steps">
        <ul className="flex list-disc flex-col gap-1 pl-5 text-muted">
          <li>The call list is on Monitoring: the families that the office should ring.</li>
          <li>A missing or absent pupil whose family no message reaches goes straight onto it.</li>
          <li>A step for a role that nobody holds goes to the head.</li>
          <li>
            When over half of a register, and at least ten pupils, are newly absent, messages to
            families wait 5 minutes, unless the head or the office sends them sooner.
          </li>
        </ul>
      </Section>
    </Page>
  );
}
