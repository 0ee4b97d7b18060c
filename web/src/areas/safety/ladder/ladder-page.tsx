import { ArrowLeft, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { IssueKind } from '#domain/issue-kinds';
import { t } from '#domain/language';
import { ButtonLink } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Notice } from '../../../components/notice';
import { Page, Section } from '../../../components/page';
import { issuesPathOf } from '../../../lib/paths';
import { useSession } from '../../../lib/session';
import { useSchool } from '../../school/settings/queries';
import { LadderCard } from './ladder-card';

const BY_URGENCY: IssueKind[] = ['missing', 'unexplained', 'mismatch'];

export default function LadderPage(): ReactElement {
  const isHead = useSession().user?.role === 'head';
  const school = useSchool();
  return (
    <Page
      title={t('Alert ladder')}
      lead={t(
        'Who is told, and how long after an issue is raised, until the child is accounted for',
      )}
      aside={
        <ButtonLink variant="secondary" icon={ArrowLeft} to={issuesPathOf('school')}>
          {t('Back to Monitoring')}
        </ButtonLink>
      }
    >
      {!isHead && (
        <Notice tone="neutral" icon={Lock}>
          {t('Only the head can change these steps.')}
        </Notice>
      )}
      <Loaded query={school} failure={t('Failed to load the school')}>
        {({ ladder, voiceIsOn }) =>
          BY_URGENCY.map((kind) => (
            <LadderCard
              key={kind}
              kind={kind}
              steps={ladder[kind]}
              editable={isHead}
              voiceIsOn={voiceIsOn}
            />
          ))
        }
      </Loaded>
      <Section title={t('Whatever the steps')}>
        <ul className="flex list-disc flex-col gap-1 pl-5 text-muted">
          <li>{t('The call list is on Monitoring: the families that the office should ring.')}</li>
          <li>
            {t('A missing or absent pupil whose family no message reaches goes straight onto it.')}
          </li>
          {school.data?.voiceIsOn && (
            <li>
              {t(
                "Calls go to one person at a time, in order, until somebody presses a key. A missing child's family is rung at every step that names them.",
              )}
            </li>
          )}
          <li>{t('A step for a role that nobody holds goes to the head.')}</li>
          <li>
            {t(
              'When over half of a register, and at least ten pupils, are newly absent, messages to families wait 5 minutes, unless the head or the office sends them sooner.',
            )}
          </li>
        </ul>
      </Section>
    </Page>
  );
}
