import { useMutation, useQuery } from '@tanstack/react-query';
import { RadioTower } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { rehearsalText } from '#domain/circulars';
import { plural, t } from '#domain/language';
import { ActionDialog } from '../../../components/action-dialog';
import { BackLink } from '../../../components/back-link';
import { DialogButton } from '../../../components/dialog-button';
import { Page, Section } from '../../../components/page';
import { PagedList } from '../../../components/paged-list';
import { api } from '../../../lib/api';
import { refetchStale } from '../../../lib/query-client';
import { useSession } from '../../../lib/session';
import { formatMoment, useNow } from '../../../lib/time';
import { NOTICES_PATH, rehearsalPath } from '../notices/paths';
import { WithSchool } from '../settings/with-school';
import { resultOf } from './wording';

export default function RehearsalsPage(): ReactElement {
  const isHead = useSession().user?.role === 'head';
  const now = useNow();
  return (
    <Page title={t('Rehearsals')} back={<BackLink to={NOTICES_PATH} label={t('Notices')} />}>
      <WithSchool>
        {({ school }) => (
          <>
            <Section card title={t('Whom could you not reach in an emergency?')}>
              <p className="max-w-2xl leading-snug">
                {t(
                  'A rehearsal sends every family a message that plainly is a test, and asks for one tap. After ten minutes you have the list of those who did not answer, and what is wrong for each.',
                )}
              </p>
              {isHead ? (
                <DialogButton
                  label={t('Run a rehearsal')}
                  icon={RadioTower}
                  className="sm:self-start"
                >
                  {(close) => <StartDialog approved={school.approved} onClose={close} />}
                </DialogButton>
              ) : (
                <p className="text-sm text-muted">{t('Only the head can run one.')}</p>
              )}
            </Section>
            <PagedList
              label={t('Rehearsals')}
              queryKey={['notices', 'rehearsals']}
              fetchPage={(query) => api('GET /rehearsals', { query })}
              failure={t('Failed to load the rehearsals')}
              empty={t('None has been run yet. Once a term is a good habit.')}
            >
              {(rehearsal) => (
                <Link to={rehearsalPath(rehearsal.id)} className="block leading-snug">
                  <span className="block font-semibold text-brand-700">
                    {resultOf(rehearsal, now)}
                  </span>{' '}
                  <span className="text-sm text-muted">
                    {rehearsal.at.slice(0, 4) !== school.today.slice(0, 4) &&
                      `${rehearsal.at.slice(0, 4)} · `}
                    {formatMoment(rehearsal.at, school.timeZone)} · {rehearsal.author}
                  </span>
                </Link>
              )}
            </PagedList>
          </>
        )}
      </WithSchool>
    </Page>
  );
}

function StartDialog(props: { approved: boolean; onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const families = useQuery({
    queryKey: ['roster', 'notice-preview', {}],
    queryFn: () => api('POST /notices/preview', { body: {} }),
  }).data?.families;
  const start = useMutation({
    mutationFn: () => api('POST /rehearsals'),
    onSuccess: ({ id }) => {
      void refetchStale('notices');
      void navigate(rehearsalPath(id));
    },
  });
  return (
    <ActionDialog
      title={t('Run a rehearsal')}
      description={t(
        'It goes now, so choose an hour when families are awake. Paid messages, if any, count towards the daily cap.',
      )}
      action={
        families
          ? plural('Send to {{count}} family', 'Send to {{count}} families', families)
          : t('Run a rehearsal')
      }
      mutation={start}
      blocked={
        !props.approved
          ? t('No notice goes to parents until your school is approved.')
          : families === 0
            ? t('There are no pupils here yet, so nobody would get it.')
            : undefined
      }
      onClose={props.onClose}
    >
      <blockquote className="rounded-xl bg-paper p-3.5 leading-snug">{rehearsalText()}</blockquote>
    </ActionDialog>
  );
}
