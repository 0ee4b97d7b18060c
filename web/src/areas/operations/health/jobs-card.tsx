import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Jobs } from '#contracts/operations/jobs';
import { plural, t } from '#domain/language';
import { ActionButton } from '../../../components/button';
import { Loaded } from '../../../components/loaded';
import { Section } from '../../../components/page';
import { api } from '../../../lib/api';
import { useAdminAction, useJobs } from '../admin/queries';
import { QueueTable } from './queue-table';
import { serviceMoment } from '../admin/service-time';

export function JobsCard(): ReactElement {
  const jobs = useJobs();
  return (
    <Section
      card
      title={t('Background jobs')}
      lead={t('A job that keeps failing is parked until you retry it.')}
    >
      <Loaded query={jobs} failure={t('The jobs could not be loaded')}>
        {({ queues, parked }) => (
          <>
            {parked.length === 0 ? (
              <p className="font-semibold">{t('No job is parked.')}</p>
            ) : (
              <ul aria-label={t('Parked jobs')} className="flex flex-col gap-2">
                {parked.map((job) => (
                  <ParkedJob key={job.id} job={job} />
                ))}
              </ul>
            )}
            <QueueTable queues={queues} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function ParkedJob({ job }: { job: Jobs['parked'][number] }): ReactElement {
  const retry = useAdminAction(t('The job could not be retried'), () =>
    api('POST /admin/jobs/:id/retry', { params: { id: job.id } }),
  );
  return (
    <li className="flex flex-wrap items-center gap-3 rounded-xl border border-danger-200 bg-danger-50 p-3">
      <div className="min-w-0 grow basis-56 leading-snug">
        <p className="font-semibold">{[job.job, job.schoolName].filter(Boolean).join(' · ')}</p>
        <p className="text-sm text-muted">
          {plural(
            'Parked {{when}}, after {{count}} failure',
            'Parked {{when}}, after {{count}} failures',
            job.failures,
            { when: serviceMoment(job.parkedAt) },
          )}
        </p>
        <code lang="en" className="text-sm wrap-anywhere text-danger-700">
          {job.lastError}
        </code>
      </div>
      <ActionButton variant="secondary" icon={RefreshCw} mutation={retry}>
        {t('Retry')}
      </ActionButton>
    </li>
  );
}
